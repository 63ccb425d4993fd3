// The 0.2.1-rc.2 executable holds the directory picker where its own workspace controller cannot resolve it,
// which breaks the web page with or without us. Preloaded, this points at a copy inside the executable.
const PICKER = '@deepseek-ai/dsh-host-directory-picker'
// A whole address, because `next` searches only the real disk.
const COPY = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

require('node:module').registerHooks({
  resolve: (specifier, context, next) =>
    specifier === PICKER ? { url: COPY, format: 'module', shortCircuit: true } : next(specifier, context),
})
// The commands that DSH runs must not inherit this.
delete process.env.NODE_OPTIONS
