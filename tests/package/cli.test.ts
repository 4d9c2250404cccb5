import { once } from "node:events";
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { serializeProgram } from "../../src/basic/source/write.ts";
import { getListingLines } from "../../src/games/memori/listing/listing.ts";
import { MESSAGES } from "../../src/i18n/catalogs.ts";
import { ROM_1989 } from "../../src/rom/rom.ts";
import { copyBuild } from "./checkout.ts";
import { createShell } from "./shell.ts";

const CLI_PATH = resolve("dist/cli/memori.js");

function createCliFixture(content = 'sessions = 40\nsymbols = [3, "Ñ"]\n') {
  const shell = createShell();
  writeFileSync(shell.resolvePath("my rom.toml"), content);
  return {
    shell,
    runCli: (...args) => shell.runCommand(process.execPath, CLI_PATH, ...args),
    startServer: () =>
      shell.startServer(process.execPath, CLI_PATH, "--rom", "my rom.toml", "--port", "0"),
  };
}

const EXPECTED_ROM = { ...ROM_1989, sessions: 40, symbols: [3, 165] };

test("check prints every key, with the symbols as codes", () => {
  const { status, stdout } = createCliFixture().runCli("check", "my rom.toml");
  expect([status, JSON.parse(stdout)]).toEqual([0, EXPECTED_ROM]);
});

test("check reports every error in a file, in the language given by --lang", () => {
  const { runCli } = createCliFixture("sesions = 40\npause = 2.500\n");
  const englishResult = runCli("check", "my rom.toml");
  expect([englishResult.status, englishResult.stdout]).toEqual([1, ""]);
  expect(englishResult.stderr).toMatch(/^my rom.toml: Line 1: .*sessions\?\n.*Line 2: .*2500\.\n$/);
  expect(runCli("check", "my rom.toml", "--lang", "es").stderr).toContain("Línea 2");
});

test("listing writes the program in code page 437, with CRLF", () => {
  const { runCli } = createCliFixture();
  const { stdoutBytes } = runCli("listing", "--rom", "my rom.toml", "--deal", "0", "--lang", "eu");
  expect(stdoutBytes).toEqual(
    Buffer.from(
      serializeProgram(
        getListingLines({ rom: EXPECTED_ROM, deal: 0, messages: MESSAGES.eu.listing }),
      ),
    ),
  );
  expect(stdoutBytes.toString("latin1")).toMatch(/RANDOMIZE 0\r\n[^]*DATA 3,165\r\n[^]*"\xc9"/);
  expect(runCli("listing").stdout).toContain("RANDOMIZE TIMER\r\n");
});

test("--help prints the usage and --version prints the package version", () => {
  const { runCli } = createCliFixture();
  expect(runCli("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("check") });
  expect(runCli("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.for([
  ["check", "Name the file"],
  ["check lost.toml", "lost.toml: There is no such file"],
  ["check .", "Cannot read it as a file"],
  ["--rom lost.toml", "lost.toml: There is no such file"],
  ["lsting", "“lsting”"],
  ["listing --port 80", "“--port”"],
  ["listing --deal", "--deal needs a value"],
  ["listing --deal 32768", "from 0 to 32767"],
  ["listing --deal 1 --deal 2", "--deal is given twice"],
  ["listing --lang fr", "eu, es, en"],
  ["--port http", "from 0 to 65535"],
])("memori %s fails with a one-line error", ([args, expectedMessage]) => {
  const { status, stdout, stderr } = createCliFixture().runCli(...args.split(" "));
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(expectedMessage);
  expect(stderr.trim()).not.toContain("\n");
});

test("a port that is in use fails with an error that suggests --port", async () => {
  const { runCli, startServer } = createCliFixture();
  const { port } = new URL(await startServer());
  expect(runCli("--port", port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^Port ${port} is already in use.*--port.\n$`),
  });
});

test("the server rereads the ROM file on each request, and returns 500 if it is missing", async () => {
  const { shell, startServer } = createCliFixture();
  const romUrl = `${await startServer()}rom.toml`;
  writeFileSync(shell.resolvePath("my rom.toml"), "sessions = 7");
  expect(await (await fetch(romUrl)).text()).toBe("sessions = 7");
  rmSync(shell.resolvePath("my rom.toml"));
  expect((await fetch(romUrl)).status).toBe(500);
});

/** Serves a copy of dist/, which the test may modify. */
async function serveBuildCopy() {
  const shell = createShell();
  copyBuild(shell.resolvePath());
  const serverUrl = await shell.startServer(process.execPath, "dist/cli/memori.js", "--port", "0");
  return {
    serverUrl,
    pid: shell.serverPid,
    getDistPath: (name) => shell.resolvePath("dist", name),
  };
}

test("the server rereads files on each request, and keeps running when one is deleted", async () => {
  const { serverUrl, getDistPath } = await serveBuildCopy();
  const indexHtml = readFileSync(getDistPath("index.html"), "utf8");
  for (const content of [indexHtml, "shorter", indexHtml + indexHtml]) {
    writeFileSync(getDistPath("index.html"), content);
    expect(await (await fetch(serverUrl)).text()).toBe(content);
  }
  rmSync(getDistPath("index.html"));
  expect((await fetch(serverUrl)).status).toBe(404);
  writeFileSync(getDistPath("index.html"), indexHtml);
  expect(await (await fetch(serverUrl)).text()).toBe(indexHtml);
});

test.runIf(existsSync("/proc/self/fd"))("an aborted download leaves no file open", async () => {
  const { serverUrl, getDistPath, pid } = await serveBuildCopy();
  const [name] = readdirSync(getDistPath("assets"));
  // The file exceeds the socket's buffer, so each download is still in progress when aborted.
  writeFileSync(getDistPath(`assets/${name}`), Buffer.alloc(20_000_000));
  for (let requestIndex = 0; requestIndex < 5; requestIndex++) {
    const [response] = await once(get(`${serverUrl}assets/${name}`), "response");
    expect(response.statusCode).toBe(200);
    response.destroy();
  }
  const listOpenFiles = () =>
    readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  await expect
    .poll(listOpenFiles, { timeout: 10_000 })
    .not.toContain(getDistPath(`assets/${name}`));
  expect((await fetch(serverUrl)).status).toBe(200);
});

test.for([
  ["sw.js", "text/javascript"],
  ["manifest.webmanifest", "application/manifest+json"],
  ["web.config", "text/plain"],
])("the server serves the top-level file %s as %s", async ([name, contentType]) => {
  const { serverUrl, getDistPath } = await serveBuildCopy();
  writeFileSync(getDistPath(name), name);
  const response = await fetch(`${serverUrl}${name}?v=1`);
  expect([response.headers.get("Content-Type"), await response.text()]).toEqual([
    contentType,
    name,
  ]);
});

test("the server returns 404 for every path outside the site's files", async () => {
  const { serverUrl } = await serveBuildCopy();
  async function getStatusCode(path) {
    const [response] = await once(get(serverUrl, { path }), "response");
    return response.resume().statusCode;
  }
  const [scriptPath] = /\/assets\/[\w-]+\.js/.exec(readFileSync("dist/index.html", "utf8"));
  for (const path of ["/", "/index.html", scriptPath])
    expect(await getStatusCode(path), path).toBe(200);
  for (const path of [
    "/package.json",
    "/cli",
    "/assets/../cli/memori.js",
    "/cli%2fmemori.js",
    "/cli\\memori.js",
    "/cli/memori.js",
    "/../package.json",
    "/assets/..",
    "/assets/../../package.json",
    "/assets/%2e%2e%2f%2e%2e%2fpackage.json",
    "/%",
  ]) {
    expect(await getStatusCode(path), path).toBe(404);
  }
});
