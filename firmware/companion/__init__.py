"""The firmware. Internal: what is offered to programs is listed in docs/commands.md."""
