// Preloaded into DSH under Wine, which has no junctions. DSH makes them so that a profile finds the
// host's packages; here those are in C:\node_modules, above every profile.
require('node:fs').symlinkSync = () => {}
require('node:module').syncBuiltinESMExports()
