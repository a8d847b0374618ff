import type { VNode } from "preact";
import type { Problem } from "../../wasm/problem.js";
import { Button } from "../controls/button.js";
import { commonText } from "../language/common.js";
import { defineProblems, explain } from "../language/problems.js";
import type { Host } from "./host.js";

const FETCHING = {
  en: {
    NotFetched: "This could not be loaded. Check the connection and try again.",
    NotTrusted:
      "This site’s Trusted Types policy blocks a file that this needs. Its owner can add ten-steps to trusted-types.",
    OtherRelease: "This page is from another release than the files that it needs. Reload it.",
  },
  zh: {
    NotFetched: "没能加载。请检查网络后重试。",
    NotTrusted: "本站的 Trusted Types 策略拦截了所需的文件。站长可在 trusted-types 中加入 ten-steps。",
    OtherRelease: "本页与它所需的文件不是同一版本，请刷新页面。",
  },
};

defineProblems(FETCHING);

/** Whether a file failed to arrive, which is no fault of an address or an attribute. */
export function isFetchFailure({ code }: { code: string }): boolean {
  return Object.hasOwn(FETCHING.en, code);
}

interface LoadingProps {
  host: Pick<Host, "language" | "ownsPage">;
  failure?: Problem;
  onRetry(): void;
}

/** Stands in for something whose code is on the way, or did not arrive. */
export function Loading({ host, failure, onRetry }: LoadingProps): VNode {
  const text = commonText[host.language];
  if (!failure) {
    return (
      <div class="loading">
        <progress aria-label={text.loading} />
        <p>{text.loading}</p>
      </div>
    );
  }
  const isOutdated = failure.code === "OtherRelease" && host.ownsPage;
  return (
    <div class="loading stopped" role="alert" part="error">
      <p>{explain(failure, host.language)}</p>
      {!host.ownsPage && <small>{text.fileNeeded(String(failure.details[0]))}</small>}
      <Button action="retry" look="primary" onPress={isOutdated ? () => location.reload() : onRetry}>
        {isOutdated ? text.reload : text.retry}
      </Button>
    </div>
  );
}
