"""`flashbdev`. A flash with real littlefs puts its block device here at every start."""

bdev: object = None
