/** The server answered, and the answer was no. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** The GM may do it anyway. */
    readonly waivable = false,
  ) {
    super(message);
  }
}

/** No answer came, so the request may or may not have been acted on. */
export class Unreachable extends Error {
  constructor() {
    super(
      'The table is not answering. Check that Tabard is running, and that you are on its network.',
    );
  }
}

const TIMEOUT_MS = 15_000;
const LONG_TIMEOUT_MS = 600_000;
/** The routes that send a large file, or that wait for a disk. */
const SLOW_ROUTES = [
  /^(second-folder|warnings|shelved\/empty|server\/stop)$/,
  /\/(file|export|restore|backups|story|spreadsheet)$/,
  /\/(sounds|journal\/files)\//,
];
/** From here up, a proxy says that it cannot reach the table. Cloudflare's go up to 530. */
const BAD_GATEWAY = 502;

/** GET a route under `api/`, or POST to it when there is a body: a file, or else JSON. */
export async function request<Reply>(
  route: string,
  key?: string,
  body?: object,
  method?: string,
): Promise<Reply> {
  return JSON.parse((await (await requestBlob(route, key, body, method)).text()) || 'null');
}

export async function requestBlob(
  route: string,
  key?: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Blob> {
  const isFile = body instanceof Blob;
  let response: Response;
  let blob: Blob;
  try {
    response = await fetch(`api/${route}`, {
      method,
      headers: {
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(body && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(isFile || isSlow(route) ? LONG_TIMEOUT_MS : TIMEOUT_MS),
    });
    blob = await response.blob();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return blob;
  throw failure(response.status, await blob.text());
}

export function socketAddress(route: string): string {
  return new URL(`api/${route}`, document.baseURI).href.replace(/^http/, 'ws');
}

function isSlow(route: string): boolean {
  const [path = ''] = route.split('?');
  return SLOW_ROUTES.some((pattern) => pattern.test(path));
}

function failure(status: number, text: string): Error {
  try {
    const { message, waivable } = JSON.parse(text).error;
    return new Refused(message, status, waivable);
  } catch {
    if (status >= BAD_GATEWAY) return new Unreachable();
    return new Refused(`The server could not do that (error ${status}).`, status);
  }
}

export function isRefused(error: unknown, status: number): error is Refused {
  return error instanceof Refused && error.status === status;
}
