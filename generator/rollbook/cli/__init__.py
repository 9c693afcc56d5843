"""The `rollbook` command. Beside `main`, each module here is the command of its name."""
