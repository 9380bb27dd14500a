// Mirrors how deep the player is in the browser's history, which is what Android's Back walks.
// The router is the truth; history only follows it, and reports when the player goes back.

interface Place {
  hash: string;
  depth: number;
}

let wanted: Place = { hash: "#/", depth: 0 };
let travelling = false;

function depthNow(): number | undefined {
  return (history.state as Partial<Place> | null)?.depth;
}

function catchUp(): void {
  if (travelling) return;
  const depth = depthNow() ?? 0;
  if (depth > wanted.depth) {
    travelling = true;
    history.go(wanted.depth - depth);
    return;
  }
  try {
    if (depthNow() === undefined || (depth === wanted.depth && location.hash !== wanted.hash)) {
      history.replaceState({ depth }, "", depth === wanted.depth ? wanted.hash : "#/");
    }
    for (let next = depth + 1; next <= wanted.depth; next++) {
      history.pushState({ depth: next }, "", wanted.hash);
    }
  } catch {
    // WebKit allows 100 changes in 10 seconds. The next call catches up.
  }
}

export function mirror(place: Place): void {
  wanted = place;
  catchUp();
}

export function watchHistory(onBack: () => void, onAddress: (hash: string) => void): void {
  addEventListener("popstate", () => {
    const depth = depthNow();
    if (travelling) {
      travelling = false;
    } else if (depth === undefined) {
      const { hash } = location;
      history.replaceState({ depth: wanted.depth + 1 }, "");
      onAddress(hash);
    } else if (depth < wanted.depth) {
      onBack();
    }
    catchUp();
  });
}
