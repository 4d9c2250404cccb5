/** Runs commands in a temporary directory outside the checkout. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

// The variables that npm sets for its scripts would make a nested npm operate on the checkout.
const inheritedVariables = Object.entries(process.env).filter(
  ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name),
);
const baseEnv = {
  ...Object.fromEntries(inheritedVariables),
  LC_ALL: "C",
  NO_COLOR: "1",
  NODE_ENV: undefined,
};

/** `binDirectory`, if given, is prepended to PATH. */
export function createShell(binDirectory) {
  const env = binDirectory
    ? { ...baseEnv, PATH: binDirectory + delimiter + process.env.PATH }
    : baseEnv;
  const cwd = mkdtempSync(join(tmpdir(), "memori "));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));

  const shell = {
    resolvePath: (...segments) => join(cwd, ...segments),
    /** `serverPid` and `stopServer` refer to the most recent call of `startServer`. */
    serverPid: 0,
    stopServer: undefined,
    runCommand(executable, ...args) {
      const { status, stdout, stderr } = spawnSync(executable, args, { cwd, env });
      return { status, stdoutBytes: stdout, stdout: String(stdout), stderr: String(stderr) };
    },
    /** Returns the trimmed stdout, or throws if the exit status is not 0. */
    runOrThrow(executable, ...args) {
      const { status, stdout, stderr } = shell.runCommand(executable, ...args);
      if (status !== 0)
        throw new Error(`${executable} ${args.join(" ")} exited with status ${status}\n${stderr}`);
      return stdout.trim();
    },
    /** Runs `executable` until the test finishes, and returns the first loopback URL that it prints. */
    async startServer(executable, ...args) {
      const stdio = ["ignore", "pipe", "inherit"];
      // `detached` creates a process group, so that one signal also stops npm's child processes.
      const child = spawn(executable, args, { cwd, env, stdio, detached: true });
      shell.serverPid = child.pid;
      const exitPromise = once(child, "exit");
      shell.stopServer = async () => {
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
        await exitPromise;
      };
      onTestFinished(shell.stopServer);
      for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(chunk)) ?? [];
        if (url) return url;
      }
      throw new Error(`${executable} ${args.join(" ")} closed stdout without printing a URL`);
    },
  };
  return shell;
}
