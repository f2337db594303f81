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
