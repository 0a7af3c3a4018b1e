// An agent on the Vercel AI SDK goes through a 429, an overload, a dead endpoint and a lost tool reply.
// Run this file with tsx.
import { setTimeout as sleep } from "node:timers/promises"
import { startAssistant } from "./agent/assistant.ts"
import { startMail } from "./agent/mail.ts"
import { startModel } from "./agent/model.ts"

const [east, west, mail] = await Promise.all([startModel("east"), startModel("west"), startMail()])
const assistant = await startAssistant({ east: east.url, west: west.url, mail: mail.url })

let messages = 0
const ask = async (text: string): Promise<void> => {
  console.log(`> ${text}`)
  const answer = await assistant.answer({ id: `message-${++messages}`, user: "user-1", text })
  console.log(`${answer.text} (from ${answer.endpoint})\n`)
  await sleep(700)
}

await ask("When is high water?")

east.trouble = "429"
await ask("When is high water, again?")

east.trouble = "overload"
await ask("And tomorrow?")

console.log("East goes down.")
east.stop()
await ask("Email that to harbour@example.com.")

console.log(`Emails sent: ${mail.sent.length}`)
await assistant.close()
west.stop()
mail.stop()
