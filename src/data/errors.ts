/** A refusal that the user can act on. Its message stands alone, so the command line prints it with no stack. */
export class Gen2Error<Code extends string = string> extends Error {
  override readonly name: string = 'Gen2Error';

  constructor(
    readonly code: Code,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export type ModErrorCode =
  | 'reserved_effect'
  | 'reserved_command'
  | 'unknown_command'
  | 'unknown_name'
  | 'duplicate_claim'
  | 'invalid_content'
  | 'invalid_effect'
  | 'invalid_operands'
  | 'invalid_declaration'
  | 'invalid_manifest'
  | 'invalid_entry'
  | 'invalid_value'
  | 'missing_dependency'
  | 'cyclic_dependency'
  | 'runaway'
  | 'threw';

/** A refusal or failure that is one mod's to fix. */
export class ModError extends Gen2Error<ModErrorCode> {
  override readonly name = 'ModError';

  constructor(
    code: ModErrorCode,
    readonly mod: string,
    problem: string,
    options?: ErrorOptions,
  ) {
    super(code, `Mod "${mod}": ${problem}`, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function refuseOption(problem: string): never {
  throw new Gen2Error('invalid_options', problem);
}

/** Puts `context`, such as a file's name, before the message of any refusal. */
export function inContext<T>(context: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Gen2Error)) throw error;
    throw new Gen2Error(error.code, `${context}: ${error.message}`, { cause: error });
  }
}
