"""The `similarius` command. Every module here is internal; docs/commands.md lists what is offered."""
