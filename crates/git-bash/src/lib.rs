//! Finds Git Bash and plans how a command runs in it.
