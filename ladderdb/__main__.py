"""`python -m ladderdb`."""

from ladderdb.cli.main import main

if __name__ == "__main__":
    main()
