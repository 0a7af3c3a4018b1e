import * as Net from "node:net"
import { BSON, MongoClient } from "mongodb"
import { onTestFinished } from "vitest"
import { listen } from "./loopback.ts"

const opMsg = 2013

/** The wire protocol's reply to a message: OP_MSG to an OP_MSG, and OP_REPLY to the handshake's OP_QUERY. */
const replyTo = (message: Buffer, document: object): Buffer => {
  const modern = message.readInt32LE(12) === opMsg
  const head = Buffer.alloc(modern ? 21 : 36)
  const body = BSON.serialize(document)
  head.writeInt32LE(head.length + body.length, 0)
  head.writeInt32LE(message.readInt32LE(4), 8)
  head.writeInt32LE(modern ? opMsg : 1, 12)
  if (!modern) head.writeInt32LE(1, 32)
  return Buffer.concat([head, body])
}

/** The real driver, on a stand-in for a primary that gives the replies in turn, and the last from then on. */
export const connectToMongo = async (...replies: ReadonlyArray<object | "crash">) => {
  const commands: Array<object> = []
  const sockets: Array<Net.Socket> = []
  const answer = (socket: Net.Socket, message: Buffer) => {
    const command = message.readInt32LE(12) === opMsg ? BSON.deserialize(message.subarray(21)) : {}
    const isData = "update" in command || "insert" in command || "find" in command
    const reply = isData ? replies[Math.min(commands.push(command), replies.length) - 1]! : hello
    if (reply !== "crash") return socket.write(replyTo(message, reply))
    server.close()
    for (const each of sockets) each.destroy()
  }
  const server = Net.createServer((socket) => {
    sockets.push(socket)
    let held = Buffer.alloc(0)
    socket.on("data", (chunk) => {
      held = Buffer.concat([held, chunk])
      for (; held.length >= 4 && held.length >= held.readInt32LE(0); held = held.subarray(held.readInt32LE(0))) {
        answer(socket, held.subarray(0, held.readInt32LE(0)))
      }
    })
  })
  const host = `127.0.0.1:${await listen(server)}`
  const hello = {
    ok: 1,
    ismaster: true,
    isWritablePrimary: true,
    setName: "set",
    hosts: [host],
    minWireVersion: 0,
    maxWireVersion: 21,
    logicalSessionTimeoutMinutes: 30
  }
  const client = new MongoClient(`mongodb://${host}/?replicaSet=set&serverSelectionTimeoutMS=1500`)
  onTestFinished(() => client.close())
  await client.connect()
  return { collection: client.db("shop").collection("orders"), commands }
}
