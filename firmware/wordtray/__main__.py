"""`python -m wordtray`, for where pip's commands are not on the PATH, as is usual on Windows."""

from wordtray.cli import main

raise SystemExit(main())
