"""`rollbook upgrade`: rewrites a project of an earlier release in place, and lists what it changed."""

import argparse

from rollbook.authoring.upgrade.project import plan_upgrade
from rollbook.cli.support.games import project_folders
from rollbook.writing import write_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="list the changes, and write nothing")


def run(arguments: argparse.Namespace) -> int:
    plan = plan_upgrade(project_folders())
    if not plan.changes:
        print("This project is up to date, so nothing was changed.")
        return 0
    if not arguments.dry_run:
        files = plan.written()
        write_files(files, replace=files, remove=plan.removed())
    print(*plan.changes, sep="\n")
    if plan.to_review:
        print("\nPlease look at these:", *plan.to_review, sep="\n")
    next_steps = 'Upgraded. Now run "rollbook check", and "rollbook schema" for your editor.'
    print(f"\n{'Dry run: nothing was written.' if arguments.dry_run else next_steps}")
    return 0
