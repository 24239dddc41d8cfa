// A pupil's hands, on a keyboard or on a phone, and a short homework for them to do.
import assert from "node:assert/strict";
import { click, fingers, screen, walkToExit } from "./browser.js";

const within = (most, value) => Math.max(-most, Math.min(most, value));

/** The page must have no pointer lock, so that a drag turns the view. */
export async function byKeys(game) {
  const { keyboard, mouse } = game.page;
  return {
    tap: (...names) => click(game, ...names),
    async turn(right, down = 0) {
      // A drag of a few points would be a click, and fire.
      const [x, y] = [330 + within(280, right / 0.0044), 190 + within(150, down / 0.0044)];
      await mouse.move(330, 190);
      await mouse.down();
      await mouse.move(330, 220);
      await mouse.move(x, y);
      await mouse.up();
    },
    walk: (on) => keyboard[on ? "down" : "up"]("KeyW"),
    use: () => keyboard.press("KeyE"),
    fire: () => keyboard.press("KeyF"),
    hint: () => keyboard.press("?"),
    type: (text) => keyboard.type(`${text}\n`),
  };
}

export async function byTouch(game) {
  const hand = await fingers(game.page);
  const { width, height } = game.page.viewportSize();
  const air = { x: width * 0.55, y: height * 0.42 };
  async function tapAt(place) {
    await hand.put(9, place);
    await hand.lift(9);
  }
  async function tap(...names) {
    for (const name of names) await tapAt(await game.find(name));
  }
  return {
    tapAt,
    tap,
    async turn(right, down = 0) {
      const points = (await game.find("TouchStick")).width / 0.75;
      await hand.put(2, air);
      await hand.put(2, { x: air.x + within(width * 0.43, right * points), y: air.y + within(height * 0.4, down * points) });
      await hand.lift(2);
    },
    async walk(on) {
      if (!on) return hand.lift(1);
      const stick = await game.find("TouchStick");
      return hand.put(1, { x: stick.x, y: stick.y - stick.width / 2 });
    },
    use: () => tap("TouchUse"),
    fire: () => tap("TouchFire"),
    hint: () => tap("Hint"),
    async type(text) {
      const { texts } = await game.status();
      const symbol = (sign) => Object.keys(texts).find((name) => name.startsWith("SymbolLabel") && texts[name] === sign)?.replace("Label", "");
      await tap(...[...text].map((sign) => symbol(sign) ?? { "/": "KeyOver", "-": "KeyMinus" }[sign] ?? `Key${sign}`), "Unlock");
    },
  };
}

const walkToChest = (game, hands, map, chest, there) => walkToExit(game, { ...map, exit: map.chests[chest] }, hands, there);

/** Shoots right plates until the seal is solved, which must reach the goal. */
async function workSeal(game, hands) {
  const isReady = (now) => screen("homework")(now) || now.seal?.right.length > 0;
  for (let now; !screen("homework")((now = await game.wait("a step", isReady))); ) {
    const [plate] = now.seal.right;
    if (now.seal.aimed === plate) {
      await hands.fire();
      // Or the next shot could be fired at this step's plate, and hit the next step's.
      const shot = await game.wait("a shot", (later) => later.shots > now.shots);
      await game.wait("its verdict", (later) => screen("homework")(later) || later.seconds > shot.seconds + 0.6);
    } else {
      const [heading, pitch] = now.seal.plates[plate];
      await hands.turn(Math.atan2(Math.sin(now.heading - heading), Math.cos(now.heading - heading)), pitch - now.pitch);
      await game.letRun(0.3);
    }
  }
}

/** Answers at the first chest after a hint, and works the second's seal. Gives the status at the goal. */
export async function doTwoLocks(game, hands, map, answer) {
  await hands.tap("HomeworkPlay");
  await game.wait("play", (now) => screen("playing")(now) && now.texts.Item);
  await walkToChest(game, hands, map, 0, (now) => now.texts.Prompt?.includes("chest"));
  await hands.use();
  const { texts } = await game.wait("a question", (now) => screen("question")(now) && now.texts.Question);
  await hands.hint();
  await game.wait("a first step", (now) => now.texts.Help);
  await hands.type(answer(texts.Question));
  const opened = await game.wait("a verdict", (now) => now.homework.asked > 0 && !screen("question")(now));
  assert.equal(opened.homework.right, 1, texts.Question);
  await walkToChest(game, hands, map, 1, (now) => now.seal);
  await workSeal(game, hands);
  return game.wait("a code", (now) => now.texts.Code);
}
