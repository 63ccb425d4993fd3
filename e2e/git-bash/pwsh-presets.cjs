// Preloaded into the older host, whose presets no patch reaches: each gets PowerShell's tool for bash's.
require('node:module').registerHooks({
  resolve(specifier, context, next) {
    const isOurs = context.parentURL?.includes('/node_modules/dsh-tack/')
    return next(isOurs ? specifier : specifier.replace('/dsh-tool-bash', '/dsh-tool-pwsh'), context)
  },
})
