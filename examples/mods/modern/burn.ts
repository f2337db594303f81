import type { Gen2ModHost } from 'gen2vm';

export function burn(host: Gen2ModHost): void {
  host.replaceHook('brn.afterAction', (turn, self) => void turn.hurt(self, self.fraction(16), 'brn'));
}
