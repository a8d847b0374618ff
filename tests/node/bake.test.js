import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { loadImage } from "@napi-rs/canvas";
import { micromark } from "micromark";
import { GifReader } from "omggif";
import { parse } from "parse5";
import { load } from "ten-steps/engine";

const PROGRAM = resolve(JSON.parse(fs.readFileSync("package.json", "utf8")).bin["ten-steps-bake"]);
const OPEN = '<ten-steps mode="figure" size="2x2">';
const TAG = `${OPEN}</ten-steps>`;

/** A folder with these files, in which the program runs. */
function folderWith(context, files) {
  const root = fs.mkdtempSync(join(tmpdir(), "ten-steps-"));
  context.after(() => fs.rmSync(root, { recursive: true }));
  const write = (name, contents) => {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), contents);
  };
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  const options = { cwd: root, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
  const run = (words) => spawnSync(process.execPath, [PROGRAM, ...words.split(" ")], options);
  const bake = (words) => {
    const { status, stderr } = run(words);
    assert.deepEqual([status, stderr], [0, ""]);
  };
  const bytes = (name) => fs.readFileSync(join(root, name));
  const list = () => fs.readdirSync(root, { recursive: true }).sort();
  return { run, bake, write, bytes, list, read: (name) => bytes(name).toString() };
}

function elements(html, name) {
  const all = (node) => [node, ...(node.childNodes ?? []).flatMap(all)];
  return all(parse(html))
    .filter(({ tagName }) => tagName === name)
    .map((node) => ({
      ...Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
      parent: node.parentNode.tagName,
      text: all(node)
        .map(({ value }) => value)
        .join(""),
    }));
}

const rendered = (markdown) => micromark(markdown, { allowDangerousHtml: true });
const unbaked = (text) => text.replace(/^[ >]*<img [^>]* data-baked>\r?\n|<img [^>]* data-baked>/gm, "");
const numbered = (texts, ending = "md") =>
  Object.fromEntries(texts.map((text, index) => [`in/${index}.${ending}`, text]));

test("a tag is baked wherever Markdown can hold it, and nothing else changes", (context) => {
  const places = [
    `${TAG}\n*after*`,
    `${OPEN}\n</ten-steps>\n*after*`,
    `${OPEN}\n\n</ten-steps>\n\n*after*`,
    `> ${OPEN}\n>\n> </ten-steps>`,
    `> <ten-steps\n> mode="figure"\n> size="2x2">\n> </ten-steps>`,
    `1. item\n\n    ${TAG}\n2. next`,
    `- item\n\n\t${TAG}`,
    `<div>\n      ${TAG}\n</div>`,
    "<TEN-STEPS MODE='figure' size=2&#120;2 title='a > b'><!-- soon --></Ten-Steps >",
    `😀 If a<b and \`<pre>\` or \`{% code %}\`, then ${TAG} \`{% endcode %}\``,
  ];
  const posts = places.flatMap((text) => [
    text,
    `\uFEFF---\na: ${TAG}\n---\n\n${text}\n`.replaceAll("\n", "\r\n"),
  ]);
  const folder = folderWith(context, numbered(posts));
  folder.bake("in --out out");
  for (const [index, post] of posts.entries()) {
    const baked = folder.read(`out/${index}.md`);
    assert.equal(unbaked(baked), post);
    assert.equal(unbaked(rendered(baked)), rendered(post));
    assert.deepEqual(
      elements(rendered(baked), "img").map(({ parent }) => parent),
      ["ten-steps"],
      baked,
    );
  }
  folder.bake("out --out again");
  for (const index of posts.keys())
    assert.equal(folder.read(`again/${index}.md`), folder.read(`out/${index}.md`));
});

test("code and an author's own fallback are left alone, but what Hexo passes raw is live", (context) => {
  const wrong = '<ten-steps mode="nothing"></ten-steps>';
  const inBoth = [
    ...["pre", "code", "script", "textarea"].map((name) => `<${name}>${wrong}</${name}>`),
    `<!-- ${wrong} -->`,
    `{% codeblock lang:html %}\n\n${wrong}\n\n{% endcodeblock %}`,
    `{{< highlight html >}}\n${wrong}\n{{< /highlight >}}`,
    `${OPEN}Four dials</ten-steps> ${OPEN}<img src="mine.png"></ten-steps>`,
  ];
  const inMarkdown = [
    `\`\`\`\`md\n\`\`\`\n${wrong}\n\`\`\`\n\`\`\`\``,
    `- item\n\n  ~~~\n  ${wrong}\n  ~~~`,
    `    ${wrong}`,
    `\`\` \` ${wrong} \`\` and \\<ten-steps mode="nothing">`,
    `<details>\n\`\`\`html\n${wrong}\n\`\`\`\n</details>`,
    `{% raw %}\n\`\`\`\n${wrong}\n\`\`\`\n{% endraw %}`,
  ];
  const live = `\n\n{% raw %}\n\n    ${TAG}\n{% endraw %}`;
  const posts = {
    ...numbered([...inBoth, ...inMarkdown].map((text) => text + live)),
    ...numbered(
      inBoth.map((text) => text + live),
      "html",
    ),
  };
  const folder = folderWith(context, posts);
  folder.bake("in --out in");
  for (const [name, post] of Object.entries(posts)) {
    const baked = folder.read(name);
    assert.equal(baked.indexOf('<img src="ten-steps'), post.lastIndexOf("</ten-steps>"), baked);
    assert.equal(unbaked(baked), post);
  }
});

test("alt text is in the post's language", (context) => {
  const cases = {
    "a.html": [`<html lang="zh-CN">${TAG}<p lang="en">${TAG}</p>`, ["zh", "en"]],
    "b.md": [`---\nlang: "zh-TW"\n---\nEnglish words\n\n${TAG}`, ["zh"]],
    "c.md": [`title: x\nlang: en\n---\n中文的正文\n\n${TAG}`, ["en"]],
    "d.md": [`这是 sandpile 群。\n\n\`\`\`\nmany more words than that of code\n\`\`\`\n\n${TAG}`, ["zh"]],
    "e.md": [`The game is called 十步万度 in China.\n\n${TAG}`, ["en"]],
  };
  const folder = folderWith(
    context,
    Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, text])),
  );
  const languages = (name) =>
    elements(folder.read(name), "img").map(({ alt }) => (/表盘/.test(alt) ? "zh" : "en"));
  folder.bake(". --out .");
  for (const [name, [, expected]] of Object.entries(cases)) assert.deepEqual(languages(name), expected, name);
  folder.bake("c.md e.md --out . --lang zh-CN");
  assert.deepEqual([...languages("c.md"), ...languages("e.md")], ["en", "zh"]);
});

test("every mode has a picture that fits a column, and a second bake gives the same bytes", async (context) => {
  const modes = fs.readdirSync("www/scenes").filter((name) => !name.includes("."));
  const post = modes.map((mode) => `<ten-steps mode="${mode}"></ten-steps>`).join("\n");
  const folder = folderWith(context, { "post.html": post });
  folder.bake("post.html --out out");
  const images = elements(folder.read("out/post.html"), "img");
  assert.equal(images.length, modes.length);
  for (const { src, alt, width, height, loading } of images) {
    const file = await loadImage(folder.bytes(`out/${src}`));
    assert.ok(alt && loading === "lazy" && width <= 540 && file.width >= width, alt);
    assert.ok(Math.abs((file.height * width) / file.width - height) < 2, alt);
  }
  assert.match(images[modes.indexOf("daily")].alt, /example/);
  folder.bake("out/post.html --out again");
  assert.equal(folder.read("again/post.html"), folder.read("out/post.html"));
});

test("values are the engine's, and baking again follows a changed tag", async (context) => {
  const { Game } = await load();
  const value = (name, id = "a") => `<ten-steps-value for="${id}" name="${name}">some</ten-steps-value>`;
  const caption = "*a* <b> | $5 {{ y }}";
  const post = `${value("inverse")} ${value("groupOrder")} ${value("rank", "large")}

<ten-steps id="a" mode="figure" size="2x2" clicks="0,0" caption="${caption}"></ten-steps>
<ten-steps id="large" mode="figure" size="8x8">Mine</ten-steps>`;
  const folder = folderWith(context, { "post.md": post });
  const pictures = new Set();
  for (const clicks of ["0,0", "0,0x3 1,1"]) {
    folder.write("post.md", folder.read("post.md").replace('clicks="0,0"', `clicks="${clicks}"`));
    folder.bake("post.md --out .");
    const game = new Game({ size: "2x2" });
    game.play(clicks);
    const html = rendered(folder.read("post.md"));
    const values = elements(html, "ten-steps-value").map(({ text }) => text);
    // The 2×2 grid with its sink has 192 spanning trees, and the group of an n×n grid has rank n.
    assert.deepEqual(values, [String(game.inverse().total), "192", "8"]);
    assert.deepEqual(
      elements(html, "ten-steps").map(({ text }) => text),
      [caption, "Mine"],
    );
    assert.equal(elements(html, "img").length, 1);
    pictures.add(elements(html, "img")[0].src);
  }
  assert.equal(pictures.size, 2);
});

test("a caption's formulas read without a script, each on one line", (context) => {
  const captions = new Map([
    [String.raw`群 $\mathbb{Z}_4 \times \mathbb{Z}_{12}$`, "群 ℤ<sub>4</sub> × ℤ<sub>12</sub>"],
    [String.raw`$\Delta'=g^{-1}$, \$5`, "Δ′ = g<sup>−1</sup>, $5"],
    [String.raw`$\frac{a+1}{2}$`, "((a + 1)/2)"],
    [String.raw`$\text{<b>}$`, "&#60;b&#62;"],
    [String.raw`$\begin{pmatrix}1&0\\2&3\end{pmatrix}$`, "(1, 0; 2, 3)"],
    [String.raw`$\overline{g}^{2^k}$`, "g\u0305&#94;(2<sup>k</sup>)"],
    [String.raw`$\binom{4}{2}$`, "C(4, 2)"],
    [String.raw`$\vec v$`, "v\u20d7"],
    [String.raw`$\wrong$`, String.raw`$\wrong$`],
  ]);
  const tag = (caption) => `<ten-steps mode="figure" size="1x1" caption="${caption}"></ten-steps>`;
  const folder = folderWith(context, { "post.html": [...captions.keys()].map(tag).join("\n") });
  for (const options of ["--out copy --pictures-only", "--out copy"]) {
    folder.bake(`post.html ${options}`);
    const html = folder
      .read("copy/post.html")
      .replace(/&#(36|92|123|125);/g, (_, code) => String.fromCharCode(code));
    assert.deepEqual(
      [...html.matchAll(/<br[^>]*>(.*?)<\/span>/g)].map(([, caption]) => caption),
      [...captions.values()],
    );
  }
});

test("a copy with pictures only keeps the words, and has a GIF for what plays", (context) => {
  const post = `<script src="/ten-steps/load.js" defer></script>
<script src="other.js"></script>

<ten-steps-value for="a" name="clicks"></ten-steps-value>. Now <ten-steps-cue for="a" play="0,0">*click*</ten-steps-cue>.

<ten-steps id="a" mode="demo" size="2x2" clicks="0,0" caption="One" autoplay>Mine</ten-steps>

<ten-steps mode="figure" style="width: 140px"></ten-steps>
*after*`;
  const folder = folderWith(context, { "post.md": post });
  folder.bake("post.md --out copy --pictures-only");
  const html = rendered(folder.read("copy/post.md"));
  assert.doesNotMatch(html, /<\/?ten-steps|load\.js/);
  assert.deepEqual(
    elements(html, "script").map(({ src }) => src),
    ["other.js"],
  );
  assert.deepEqual(
    elements(html, "p").map(({ text }) => text.trim()),
    ["1. Now click.", "One", "after"],
  );
  const [moving, still] = elements(html, "img");
  assert.ok(new GifReader(folder.bytes(`copy/${moving.src}`)).numFrames() > 2);
  assert.deepEqual([still.src.slice(-4), still.width], [".png", "140"]);

  const { status, stderr } = folder.run("post.md --out . --pictures-only");
  assert.deepEqual([status, folder.read("post.md")], [2, post]);
  assert.match(stderr, /^post\.md: .*would replace this file/);
});

test("posts keep their folders, and find their pictures", (context) => {
  const folder = folderWith(context, {
    "source/_posts/a/index.md": TAG,
    "source/_posts/b/index.md": `B ${TAG}`,
  });
  const address = (name) => elements(folder.read(name), "img")[0].src;
  folder.bake("source/_posts/a/index.md source/_posts/b/index.md --out out");
  assert.match(folder.read("out/b/index.md"), /^B /);
  const picture = folder.bytes(join("out/a", address("out/a/index.md")));
  folder.bake("source/_posts --out source --base https://example.org/blog/ten-steps-pictures");
  assert.deepEqual(folder.bytes(address("source/_posts/a/index.md").replace(/.*blog/, "source")), picture);

  folder.write("other/a/index.md", TAG);
  assert.match(folder.run("other out/a/index.md --out out").stderr, /would replace out.a.index\.md/);
});

test("every fault is reported with its file and line, and nothing is written", (context) => {
  const lines = [
    ['<ten-steps id="a" mode="figure"></ten-steps>'],
    ['<ten-steps id="b" clicks="9,9"></ten-steps>', /clicks/],
    ['<ten-steps mode="nothing">Mine</ten-steps>', /nothing/],
    ['<ten-steps speed="fast"></ten-steps>', /speed/],
    ['<ten-steps-value for="c" name="turns"></ten-steps-value>', /for="c"/],
    ['<ten-steps-value for="a" name="turn"></ten-steps-value>', /name="turn"/],
    ['<ten-steps-value for="b" name="turns"></ten-steps-value>'],
    ['<ten-steps-cue for="a" play="7,7">x</ten-steps-cue>', /play/],
    ['<ten-steps mode="figure" />', /not closed/],
    [TAG],
  ];
  const folder = folderWith(context, {
    "good.md": TAG,
    "bad.html": lines.map(([line]) => line).join("\r\n"),
    "cut.html": '\n<ten-steps mode="figure></ten-steps>',
    "text.md": '---\na: b\n---\nSee <ten-steps mode="figure></ten-steps>',
    "gbk.md": Buffer.from([0xd6, 0xd0, 0xce, 0xc4]),
  });
  const before = folder.list();
  const { status, stderr } = folder.run("good.md bad.html cut.html text.md gbk.md none.md --out out");
  const expected = [
    ...lines.flatMap(([, reason], index) => (reason ? [[`bad.html:${index + 1}`, reason]] : [])),
    ["cut.html:2", /not closed/],
    ["text.md:4", /as text/],
    ["gbk.md", /UTF-8/],
    ["none.md", /no such file/],
  ];
  const faults = stderr.trim().split("\n").slice(0, -1);
  assert.deepEqual(
    faults.map((fault) => fault.split(": ")[0]),
    expected.map(([place]) => place),
  );
  for (const [index, [, reason]] of expected.entries()) assert.match(faults[index], reason);
  assert.deepEqual([status, folder.list()], [2, before]);
  for (const words of ["good.md", "good.md --out out --fast"]) assert.equal(folder.run(words).status, 2);
});

test("the built story has every picture, and tags for a link's preview", () => {
  for (const page of ["post.html", "post.zh.html"]) {
    const html = fs.readFileSync(`dist/${page}`, "utf8");
    const images = elements(html, "img").filter(({ parent }) => parent === "ten-steps");
    assert.equal(images.length, elements(html, "ten-steps").length);
    for (const { src, alt } of images) {
      assert.ok(fs.existsSync(`dist/${src}`), src);
      assert.equal(/\p{sc=Han}/u.test(alt), page.includes("zh"), alt);
    }
    const preview = elements(html, "meta").find(({ property }) => property === "og:image");
    assert.equal(
      preview.content,
      elements(fs.readFileSync("dist/index.html", "utf8"), "meta").find(
        ({ property }) => property === "og:image",
      ).content,
    );
  }
});
