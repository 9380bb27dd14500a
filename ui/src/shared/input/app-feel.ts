/** Turns off the habits of a web page that an app should not have. */
export function feelNative(): void {
  addEventListener("contextmenu", (event) => {
    const isTextField = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!isTextField) event.preventDefault();
  });
  addEventListener("dragstart", (event) => event.preventDefault());
}
