import type { Answer } from "./problem.js";
import { Runner } from "./runner.js";
import type { Question } from "./tasks.js";

interface Waiting {
  question: Question;
  done(answer: Answer<unknown>): void;
}

/** The worker keeps what it has worked out, which the next tap is likely to need. */
const IDLE_MILLISECONDS = 5000;

/** The first is being answered. */
const queue: Waiting[] = [];
let runner: Runner | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

/** All the figures of a page put their questions to one worker. Returns the function that withdraws this one. */
export function askInTurn(waiting: Waiting): () => void {
  if (queue.push(waiting) === 1) askFirst();
  return () => {
    const place = queue.indexOf(waiting);
    if (place >= 0) queue.splice(place, 1);
    if (place !== 0) return;
    endRunner();
    askFirst();
  };
}

function askFirst(): void {
  clearTimeout(idle);
  const [first] = queue;
  if (!first) {
    idle = setTimeout(endRunner, IDLE_MILLISECONDS);
    // In Node, a program that is done must not wait for this.
    Object(idle).unref?.();
    return;
  }
  runner ??= new Runner();
  runner.run("question", first.question, {
    done(answer) {
      queue.shift();
      askFirst();
      first.done(answer);
    },
  });
}

function endRunner(): void {
  runner?.end();
  runner = undefined;
}
