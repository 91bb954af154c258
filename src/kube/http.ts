import { addAbortListener } from "node:events";
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest, type RequestOptions } from "node:https";
import { pipeline } from "node:stream";
import { TLSSocket } from "node:tls";
import { promisify } from "node:util";
import { createGunzip, gunzip } from "node:zlib";
import { readLines } from "../input/lines.ts";
import { MEBIBYTE, readBytes, tooLarge } from "../input/text.ts";

const LARGEST_CHUNK = 16 * MEBIBYTE;

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** When the server's own certificate ends. Only the first answer on a connection has it. */
  certificateExpiry?: string;
}

export interface Exchange extends RequestOptions {
  /** Milliseconds for the whole exchange, the body included. */
  timeLimit: number;
  sizeLimit?: number;
  body?: string;
  /** Takes a 200 answer line by line, as it comes. The body is then empty, and `sizeLimit` is for each line. */
  onLine?: (line: string) => void;
}

/** One request and its whole answer. No retry and no redirect. */
export async function exchange(
  url: URL,
  { timeLimit, sizeLimit = 256 * MEBIBYTE, body: content, onLine, signal, ...options }: Exchange,
): Promise<Answer> {
  signal?.throwIfAborted();
  const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options);
  let timer: NodeJS.Timeout | undefined;
  let abortListener: Disposable | undefined;
  let hasFailed = false;
  const failure = new Promise<never>((_, reject) => {
    function fail(error: Error): void {
      hasFailed = true;
      reject(error);
    }
    request.on("error", fail);
    // Given the signal, Node may fail a socket on its way back to the pool, where nobody listens: that ends the process.
    abortListener = signal && addAbortListener(signal, () => fail(signal.reason as Error));
    timer = setTimeout(() => fail(Object.assign(new Error("no answer in time"), { code: "ETIMEDOUT" })), timeLimit);
  });

  async function receive(): Promise<Answer> {
    const response = await new Promise<IncomingMessage>((resolve) => request.once("response", resolve).end(content));
    const { socket, headers, statusCode: status = 0 } = response;
    const isNewTls = socket instanceof TLSSocket && !request.reusedSocket;
    const certificateExpiry = isNewTls ? socket.getPeerCertificate()?.valid_to : undefined;
    const isGzip = headers["content-encoding"] === "gzip";
    const name = `the answer from ${url.origin}${url.pathname}`;
    if (onLine && status === 200) {
      // A failed pipeline destroys its last stream, so the error reaches the reader.
      const input = isGzip ? pipeline(response, createGunzip(), () => {}) : response;
      for await (const { text } of readLines(input, name, sizeLimit)) if (text && !hasFailed) onLine(text);
      return { status, headers, body: Buffer.alloc(0) };
    }
    const sent = await readBytes(response, name, sizeLimit);
    const body = isGzip ? await inflate(sent, name, sizeLimit) : sent;
    return { status, headers, body, certificateExpiry };
  }

  try {
    return await Promise.race([receive(), failure]);
  } catch (error) {
    request.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
    abortListener?.[Symbol.dispose]();
  }
}

/** Into one buffer of the size that gzip's last four bytes announce; small chunks would cost more than the inflating. */
async function inflate(bytes: Buffer, name: string, limit: number): Promise<Buffer> {
  const announced = bytes.length >= 4 ? bytes.readUInt32LE(bytes.length - 4) : 0;
  const chunkSize = Math.min(announced + 64, LARGEST_CHUNK);
  return promisify(gunzip)(bytes, { chunkSize, maxOutputLength: limit }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ERR_BUFFER_TOO_LARGE" ? tooLarge(name, limit) : error;
  });
}

/** A network failure in a few words. Node reports one per address where a name has several. */
export function describeFailure(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  if (!(cause instanceof Error)) return String(cause);
  const { code } = cause as NodeJS.ErrnoException;
  if (code === "ECONNREFUSED") return "connection refused";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "its name does not resolve";
  if (code === "ECONNRESET" || code === "EPIPE") return "the connection was dropped";
  return cause.message.trim();
}
