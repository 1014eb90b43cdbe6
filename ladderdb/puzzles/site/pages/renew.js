// A cache or an open tab may hold a page from before an upgrade, whose code has left the site.
// This script is written into the page itself, so that it runs even then.

async function leaveIfOutdated() {
  const response = await fetch(`site.json?at=${Date.now()}`, { cache: "no-store" });
  const { code } = await response.json();
  const address = new URL(location.href);
  const isLatest = code === document.documentElement.dataset.code;
  const wasTried = code === address.searchParams.get("code");
  if (!code || isLatest || wasTried) return;
  // This renews the browser's copy for later visits. Only a new address gets past a host's cache.
  await fetch(location.pathname, { cache: "reload" });
  address.searchParams.set("code", code);
  address.hash = location.hash;
  location.replace(address);
}

for (const type of ["DOMContentLoaded", "hashchange"]) {
  // The pages themselves say what is wrong if the site cannot be reached.
  addEventListener(type, () => leaveIfOutdated().catch(() => {}));
}
