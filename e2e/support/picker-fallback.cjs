// The 0.2.1-rc.2 executable holds the directory picker where its own workspace controller cannot resolve it,
// which breaks the web page with or without us. Preloaded, this resolves it from the launcher instead.
const LAUNCHER = 'file:///snapshot/node/node_modules/@deepseek-ai/dsh/package.json'

require('node:module').registerHooks({
  resolve(specifier, context, next) {
    try {
      return next(specifier, context)
    } catch (error) {
      if (!specifier.startsWith('@deepseek-ai/dsh-host-directory-picker')) throw error
      return next(specifier, { ...context, parentURL: LAUNCHER })
    }
  },
})
// The commands that DSH runs must not inherit this.
delete process.env.NODE_OPTIONS
