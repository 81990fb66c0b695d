import sys

from similarius.cli import main

sys.exit(main())
