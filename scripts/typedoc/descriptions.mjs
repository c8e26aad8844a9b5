// Fails the build if the reference would show a function, type, option or field with no description.
import { Converter, ReflectionKind } from 'typedoc';

const {
  Accessor,
  Class,
  Function: Callable,
  Interface,
  Method,
  Property,
  TypeAlias,
} = ReflectionKind;

/** @param {import('typedoc').Application} app */
export function requireDescriptions(app) {
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const kinds = Accessor | Class | Callable | Interface | Method | Property | TypeAlias;
    for (const item of project.getReflectionsByKind(kinds)) {
      // The members of an inline type, such as `{ x, y }`, are described with what has that type.
      if (!item.isDeclaration() || item.parent?.kindOf(ReflectionKind.TypeLiteral)) continue;
      if (![item, ...item.getAllSignatures()].some(({ comment }) => comment?.summary.length))
        app.logger.error(`${item.getFriendlyFullName()} has no description.`);
    }
  });
}
