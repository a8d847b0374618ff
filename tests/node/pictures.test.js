// Pictures made with no browser, and read by other people's decoders.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { decoded, difference, framesOf, needlesIn, picture, textsIn } from "../support/pictures.js";

const { Animation, Figure, Game } = await load();
const CLICKS = "1,1 2,3 3,2x2";
const IDENTITY = `mode=demo&show=identity&identity=3&clicks=${CLICKS}`;
const corner = ({ data }) => [...data.subarray(0, 4)];

function boardAfter(clicks, size = "5x5") {
  const game = new Game({ size });
  game.play(clicks);
  return game.state().board.replaceAll("/", "");
}

test("the command's figure and the element's are the same shapes", async () => {
  const shapes = (svg) => String(svg).replace(/<title>.*/, "");
  for (const show of ["board", "tree", "counts", "odometer", "pile", "inverse", "identity"]) {
    const { bytes } = await picture({ mode: "figure", size: "4x5", clicks: CLICKS, show }, "svg", {
      width: 500,
    });
    assert.equal(
      shapes(bytes),
      shapes(new Figure({ size: "4x5", clicks: CLICKS, show, width: 500 }).svg()),
      show,
    );
  }
});

test("a picture has any width, either theme, and paper or none", async () => {
  for (const format of ["png", "svg"]) {
    const image = async (options) => decoded((await picture("size=6x2&clicks=1,1", format, options)).bytes);
    for (const width of [16, 333, 1001]) assert.equal((await image({ width })).width, width);
    assert.deepEqual(corner(await image({ width: 90 })), [0xf6, 0xf2, 0xea, 255]);
    assert.deepEqual(corner(await image({ width: 90, theme: "dark" })), [0x17, 0x1c, 0x23, 255]);
    assert.equal(corner(await image({ width: 90, background: false }))[3], 0);
  }
});

test("what cannot be drawn is refused in words, a width with its limit", async () => {
  for (const format of ["png", "svg", "gif", "tikz"])
    await assert.rejects(
      picture("mode=figure", format, { width: 4001 }),
      /width: 4,?001 is not between 16 and 4,?000/,
    );
  await assert.rejects(picture("mode=figure&size=20x1", "png", { width: 400 }), /between 16 and 281/);
  for (const width of [0, -5, 1.5, Number.NaN, "wide"])
    await assert.rejects(picture("", "png", { width }), /^Error: width/);
  await assert.rejects(picture("", "jpeg"), /svg, png, gif, tikz/);
  await assert.rejects(picture("clicks=9,9", "png"), /clicks/);
  await assert.rejects(picture("mode=sandpiles&size=129", "tikz"), /128/);
});

test("an identity's picture keeps the start beside the live board", async () => {
  const start = boardAfter(CLICKS);
  const { bytes } = await picture(`${IDENTITY}&turn=end`, "svg");
  assert.equal(needlesIn(bytes), start + start);
  assert.match(textsIn(bytes).join(""), /2000202020004000202020002.*The same/);
  const wrong = await picture(`mode=demo&show=identity&size=2&counts=1 0;0 0&turn=end`, "svg");
  assert.ok(textsIn(wrong.bytes).includes("Not the same"));
});

test("an identity's GIF fits a chat, and rests on the pictures of its start and its end", async () => {
  const { bytes } = await picture(IDENTITY, "gif", { width: 720 });
  assert.ok(bytes.length <= 1e6, `${bytes.length} bytes`);
  const still = async (turn) =>
    decoded((await picture(`${IDENTITY}&turn=${turn}`, "png", { width: 720 })).bytes);
  const [first, last] = [await still(0), await still("end")];
  const delays = [];
  for (const frame of framesOf(bytes)) {
    if (delays.push(frame.delay) === 1) assert.equal(difference(frame, first), 0);
    if (frame.isLast) assert.equal(difference(frame, last), 0);
  }
  assert.ok(delays.length > 100 && delays[0] >= 100 && delays.at(-1) >= 200);
});

test("a transparent GIF leaves nothing behind", async () => {
  const options = { size: "2", clicks: "0,0x3 0,1", width: 160 };
  const shown = (background) =>
    Array.from(framesOf(new Animation({ ...options, background }).finish()), (frame) => ({
      ...frame,
      data: frame.data.slice(),
    }));
  const [onPaper, clear] = [shown(true), shown(false).filter(({ delay }) => delay > 2)];
  assert.equal(clear.length, onPaper.length);
  for (const [index, frame] of clear.entries()) {
    assert.equal(frame.data[3], 0);
    for (let at = 0; at < frame.data.length; at += 4)
      if (!frame.data[at + 3]) frame.data.set([0xf6, 0xf2, 0xea, 255], at);
    assert.equal(difference(frame, onPaper[index]), 0, `frame ${index}`);
  }
});

test("every scene that plays has a GIF that moves", async () => {
  for (const scene of [
    "clicks=2,2",
    "mode=lab&size=2&show=inverse&clicks=1,1",
    "mode=figure&size=2&show=identity",
    "mode=levels&clicks=0,0",
    "mode=euclid",
    "mode=graph&graph=a -> b; b -> s; b -> a&sink=s&chips=a=3",
    "mode=sandpiles&size=16&show=add",
    "mode=sandpiles&size=16&drops=4,4,30",
  ]) {
    const frames = Array.from(framesOf((await picture(scene, "gif", { width: 64 })).bytes), ({ data }) =>
      data.join(),
    );
    assert.ok(new Set(frames).size > 3, scene);
  }
});

test("a strip has a still for each turn of a chain", async () => {
  const { bytes } = await picture("mode=figure&size=1x3&clicks=0,0", "svg", { strip: true });
  assert.equal(needlesIn(bytes), "UUU RUU RRU RRR".replaceAll(" ", ""));
});

test("Chinese names are drawn, and stay text in an SVG", async () => {
  const named = (name) => `mode=graph&graph=${name} -> s&sink=s`;
  assert.ok(textsIn((await picture(named("甲"), "svg")).bytes).includes("甲"));
  const [one, other] = await Promise.all(["甲", "鑫"].map((name) => picture(named(name), "png")));
  assert.ok(difference(await decoded(one.bytes), await decoded(other.bytes)) > 0);
});

test("a graph's picture has what its panel says", async () => {
  const svg = async (more) => (await picture(`mode=graph&graph=article&${more}`, "svg")).bytes;
  for (const [more, ...expected] of [
    ["show=matrices", "Δ = D − A", "Δ′: without the sink"],
    ["show=group", "ℤ₄ (4 elements)", "Add and stabilise"],
    ["show=shortcut&chips=100,50,25", "100×1 + 50×2 + 25×3 = 275 ≡ 3 (mod 4)", "(1, 1, 0)", "(105, 111, 68)"],
  ]) {
    const texts = textsIn(await svg(more));
    for (const text of expected) assert.ok(texts.includes(text), `${text} in ${texts}`);
  }
});

test("long work tells its progress, and can be cancelled", async () => {
  const [cancel, shares] = [new AbortController(), []];
  const onProgress = (share) => shares.push(share) === 3 && cancel.abort();
  await assert.rejects(picture(IDENTITY, "gif", { signal: cancel.signal, onProgress }), {
    name: "AbortError",
  });
  assert.ok(shares.length === 3 && shares[0] > 0 && shares[0] < shares[2] && shares[2] < 1);
});
