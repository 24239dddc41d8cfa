// Clearing a shared device of the homework that its pupils have done in the game.
import { element } from "../../page/elements.js";

const WORK = "backrooms-math-escape/homework";

function storedWork() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(WORK));
  } catch {
    return [];
  }
}

export function offerRemoving() {
  const button = element("remove-work");
  button.hidden = storedWork().length === 0;
  button.addEventListener("click", () => {
    const question = "Remove every pupil’s homework and codes from this browser, for good? Codes that they have sent you still count.";
    if (!confirm(question)) return;
    storedWork().forEach((key) => localStorage.removeItem(key));
    button.hidden = true;
    element("removed").textContent = "No homework is kept on this device now.";
  });
}
