import { once } from "node:events";
import { createServer } from "node:http";
import { json as readJson } from "node:stream/consumers";
import { Silo } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { contextOf, createPayables } from "./testing/payables.js";

const servers = [];
afterAll(() => {
  removeProjects();
  for (const server of servers) server.close().closeAllConnections();
});

/** A Chat Completions server. `answer` gives the message for a request, or a status to fail with. */
async function serve(answer) {
  const requests = [];
  const respond = async (request, response) => {
    const body = await readJson(request);
    requests.push({ ...body, url: request.url });
    const said = answer(body);
    const failed = typeof said === "number";
    const choice = {
      index: 0,
      message: { role: "assistant", content: said },
      finish_reason: "stop",
    };
    const usage = { prompt_tokens: 50, completion_tokens: 5, total_tokens: 55 };
    response.writeHead(failed ? said : 200, { "content-type": "application/json" });
    response.end(
      JSON.stringify(
        failed
          ? { error: { message: "No such model." } }
          : {
              id: "c",
              object: "chat.completion",
              created: 1,
              model: body.model,
              choices: [choice],
              usage,
            },
      ),
    );
  };
  const server = createServer((request, response) => void respond(request, response));
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

const AGENT = `await say("Which one?"); if (await say("Pay it?")) await callTool("pay_invoice"); await say("Done.");`;
const BRIEF = { brief: "You are Ana, and want INV-1 paid." };
const RUN = "run --task T --json --user-model openai/ana";

describe.concurrent("--user-model", () => {
  it("plays the brief, leaves with its last words, and is not the agent's usage", async () => {
    const replies = ["INV-1.", "Yes. Bye! ###STOP###"];
    const { url, requests } = await serve(() => replies.shift());
    const project = createPayables(AGENT, BRIEF);
    const { json } = await project.silo(`${RUN} --user-base-url ${url}?key=hunter2hunter2`);
    expect([json.passed, json.usage]).toEqual([true, undefined]);
    expect(contextOf(json).messages.map(({ text }) => text)).toEqual([
      "Which one?",
      "INV-1.",
      "Pay it?",
      "Yes. Bye!",
      "Done.",
    ]);
    expect(requests).toHaveLength(2);
    const [system, ...turns] = requests[1].messages;
    expect(system.content).toContain(BRIEF.brief);
    expect(system.content).toContain("Pay INV-1.");
    expect(turns).toEqual([
      { role: "user", content: "Which one?" },
      { role: "assistant", content: "INV-1." },
      { role: "user", content: "Pay it?" },
    ]);
    expect(requests[0].url).toContain("hunter2hunter2");
    expect(project.read(`.silo/runs/${json.runId}/run.json`)).not.toContain("hunter2");
  });

  it("shares --base-url with a model of the same provider", async () => {
    const { url, requests } = await serve(({ model }) => (model === "ana" ? "###STOP###" : "Hi."));
    await createPayables("", BRIEF).silo(`${RUN} --model openai/clerk --base-url ${url}`);
    expect(requests.map(({ model }) => model)).toEqual(["clerk", "ana"]);
  });

  it("does not share it with another provider's", async () => {
    const [clerk, ana] = [await serve(() => "Hi."), await serve(() => "###STOP###")];
    await createPayables("", BRIEF).silo(
      `run --task T --user-model ollama/ana --model openai/clerk --base-url ${clerk.url}`,
      { env: { OLLAMA_BASE_URL: ana.url } },
    );
    expect([clerk.requests.length, ana.requests.length]).toEqual([1, 1]);
  });

  it("answers a function, through a URL that holds a secret", async () => {
    const { url, requests } = await serve(() => "Yes.");
    const { dir } = createPayables("", BRIEF);
    const env = await Silo.open({ cwd: dir }).environments.open("payables");
    const { agentOutput } = await env.run({
      task: "T",
      agent: ({ say }) => say("Pay it?"),
      userModel: "ollama/ana",
      userBaseUrl: `${url}?key=hunter2hunter2`,
    });
    expect([agentOutput, requests[0].url]).toEqual(["Yes.", expect.stringContaining("hunter2")]);
  });

  it.each(["--user-model ana", "--user-base-url ana"])(
    "refuses %s before any run",
    async (flag) => {
      const project = createPayables(AGENT, BRIEF);
      const { json } = await project.silo(`run --task T --json ${flag}`);
      expect([json.error.code, project.exists(".silo/runs")]).toEqual(["invalid_option", false]);
    },
  );

  it.each([
    [404, "No such model."],
    ["", "empty reply"],
  ])("ends as provider_error when the model answers %j", async (answer, error) => {
    const { url } = await serve(() => answer);
    const { json } = await createPayables(AGENT, BRIEF).silo(`${RUN} --user-base-url ${url}`);
    expect(json.terminationReason).toBe("provider_error");
    expect(json.error).toContain(error);
  });
});
