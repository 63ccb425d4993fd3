# The DSH packages are here for their types alone. At run time the host supplies its own.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
ignoreScripts: true
