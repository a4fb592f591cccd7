"""`python -m wordtray_sim`, for where pip's commands are not on the PATH, as on Windows."""

from wordtray_sim.cli import main

raise SystemExit(main())
