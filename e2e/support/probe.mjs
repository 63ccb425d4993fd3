// A row for tests alone. It runs functions from the test process inside the host, as a browser driver does.
export function apply(ctx) {
  process.on('message', async ({ id, source, args }) => {
    try {
      const run = new Function(`return (${source})`)()
      process.send({ id, value: await run(ctx, ...args) })
    } catch (error) {
      process.send({ id, error: error?.stack ?? JSON.stringify(error) })
    }
  })
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'))
  const ready = () => process.send({ id: 'ready' })
  ctx.get('loader').await().then(ready, ready)
}
