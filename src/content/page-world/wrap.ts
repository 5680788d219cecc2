const { apply, construct } = Reflect;

/** Nothing that goes wrong in the tap may reach the page. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

type Around<Owner> = (callNative: () => unknown, self: Owner, args: unknown[]) => unknown;

/** Replaces a function with a proxy, which keeps its name, its length and its errors. */
export function wrapMethod<Owner extends object, Self = Owner>(
  owner: Owner,
  name: keyof Owner,
  around: Around<Self>,
): void {
  const native = owner[name] as (...args: unknown[]) => unknown;
  owner[name] = new Proxy(native, {
    apply: (target, self, args) => around(() => apply(target, self, args), self, args),
  }) as Owner[keyof Owner];
}

/** The same for a property's getter or setter. */
export function wrapAccessor<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  kind: 'get' | 'set',
  around: Around<Owner>,
): void {
  const property = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  wrapMethod(property, kind, around);
  Object.defineProperty(owner, name, property);
}

/** Sees each new instance before the page does, so that the tap's listeners run ahead of the page's. */
export function watchInstances<Name extends 'WebSocket' | 'XMLHttpRequest'>(
  name: Name,
  watch: (instance: InstanceType<(typeof globalThis)[Name]>) => void,
): void {
  const native: (typeof globalThis)[Name] = globalThis[name];
  const proxy: typeof native = new Proxy(native, {
    construct(target, args, newTarget) {
      const instance = construct(target, args, newTarget === proxy ? target : newTarget);
      quietly(() => watch(instance));
      return instance;
    },
  });
  native.prototype.constructor = proxy;
  globalThis[name] = proxy;
}
