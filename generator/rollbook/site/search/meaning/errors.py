"""The error for a `search_by_meaning` that cannot be had."""

from rollbook.catalog.problems import Place, Problem, ProjectError


def setting_error(message: str) -> ProjectError:
    return ProjectError([Problem(Place("mkdocs.yml"), f"search_by_meaning: {message}")])
