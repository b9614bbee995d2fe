package orbfall.core.lua;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.lua.Tokenizer.Token;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.compiler.LuaC;

/**
 * Gives a source to LuaJ's compiler, token by token. Each numeral goes as a marked string, and is made a number
 * afterwards: LuaJ would read it with the platform's parser, and fold {@code ^} to five digits.
 */
final class ScriptCompiler {
    /** No text begins with this byte. */
    private static final int NUMERAL_MARK = 255;

    /** LuaJ recurses once for each target of an assignment, with no limit. */
    private static final int MOST_COMMAS = 250;

    private static final List<String> KEYWORDS = Words.split(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true"
                    + " until while",
            " ");

    private static final List<String> OPENERS = Words.split("( [ { function do if repeat", " ");
    private static final List<String> CLOSERS = Words.split(") ] } end until", " ");

    /** In place of a count of commas: a table's, which has no limit. */
    private static final int IN_TABLE = -1;

    private final Meter meter = new Meter();
    private final List<Token> tokens;
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();

    /** Where each token ends in the text. */
    private final int[] ends;

    private ScriptCompiler(String source) {
        tokens = Tokenizer.tokenize(source);
        ends = new int[tokens.size()];
    }

    /** Throws a {@link SyntaxError} if it cannot. */
    static Code compile(String source) {
        ScriptCompiler compiler = new ScriptCompiler(source);
        compiler.checkLists();
        compiler.writeText();
        return compiler.finish(compiler.parse());
    }

    /** Counts the commas of the lists that are open at each token. A list ends at a keyword or an equals sign. */
    private void checkLists() {
        List<Integer> outer = new ArrayList<>();
        int commas = 0;
        int total = 0;
        for (Token token : tokens) {
            String word = token.text();
            if (word.equals(",") && commas != IN_TABLE) {
                commas++;
                total++;
            } else if (commas > 0 && (word.equals("=") || CLOSERS.contains(word) || KEYWORDS.contains(word))) {
                total -= commas;
                commas = 0;
            }
            if (total > MOST_COMMAS) {
                throw new SyntaxError(token.line(), "this list has more than the limit of " + MOST_COMMAS + " items");
            } else if (OPENERS.contains(word)) {
                outer.add(commas);
                commas = word.equals("{") ? IN_TABLE : 0;
            } else if (CLOSERS.contains(word) && !outer.isEmpty()) {
                commas = outer.remove(outer.size() - 1);
            }
        }
    }

    private void writeText() {
        int line = 1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            write(" " + "\n".repeat(token.line() - line));
            write(token.kind() == Tokenizer.Kind.NUMERAL ? spellingOfNumeral(i) : token.text());
            ends[i] = text.size();
            line = token.line();
            for (int at = token.text().indexOf('\n'); at >= 0; at = token.text().indexOf('\n', at + 1)) {
                line++;
            }
        }
        write("  ");
    }

    private void write(String part) {
        byte[] bytes = Strings.toBytes(part);
        text.write(bytes, 0, bytes.length);
    }

    private String spellingOfNumeral(int index) {
        Token numeral = tokens.get(index);
        if (Double.isNaN(NumberParser.parse(meter, numeral.text()))) {
            throw new SyntaxError(numeral.line(), "malformed number near " + Words.quote(numeral.text()));
        }
        // After a value, a string would be an argument. A numeral there is an error, which LuaJ is left to find.
        return index > 0 && canBeCalled(tokens.get(index - 1))
                ? "0"
                : "'\\" + NUMERAL_MARK + "\\z " + numeral.text() + "'";
    }

    private static boolean canBeCalled(Token token) {
        return token.kind() == Tokenizer.Kind.SYMBOL
                ? CLOSERS.contains(token.text())
                : !KEYWORDS.contains(token.text());
    }

    private Prototype parse() {
        ByteArrayInputStream input = new ByteArrayInputStream(text.toByteArray());
        try {
            return LuaC.instance.compile(input, "=");
        } catch (LuaError e) {
            throw explain(String.valueOf(e.getMessage()), text.size() - input.available());
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** LuaJ's message is ":", the line, ": " and the cause. It has read one byte past the token at fault. */
    private SyntaxError explain(String message, int bytesRead) {
        int index = 0;
        while (index < tokens.size() && ends[index] + 1 < bytesRead) {
            index++;
        }
        boolean isAtEnd = index == tokens.size();
        Token token = tokens.get(isAtEnd ? index - 1 : index);
        String cause = message.substring(message.indexOf(": ") + 1).trim().replace("'<eos>'", "the end of the script");
        if (cause.startsWith("no visible label 'break'")) {
            cause = "the 'break'" + cause.substring(cause.indexOf(" at line")) + " is not in a loop";
        }
        if (cause.contains(" at line ") && !cause.contains(" expected")) {
            // A stray jump is found only where its function ends.
            String rest = cause.substring(cause.indexOf(" at line ") + " at line ".length());
            return new SyntaxError(Integer.parseInt(Words.split(rest, " ").get(0)), cause);
        }
        for (String opening : List.of("unexpected symbol", "hexadecimal digit expected")) {
            cause = cause.startsWith(opening) ? opening : cause;
        }
        String place = isAtEnd ? " at the end of the script" : " near " + Words.quote(token.text());
        return new SyntaxError(token.line(), cause + place + (isAtEnd ? "" : adviceOn(token.text())));
    }

    private static String adviceOn(String symbol) {
        return switch (symbol) {
            case "!=" -> ". Lua writes this as ~=";
            case "!" -> ". Lua writes this as not";
            case "//" -> ". A comment begins with --, and whole division is math.floor(a / b)";
            case "&", "|" -> ". Lua 5.2 has \"and\" and \"or\", and no operators for bits";
            default -> "";
        };
    }

    private Code finish(Prototype function) {
        for (int i = 0; i < function.k.length; i++) {
            if (function.k[i] instanceof LuaString string && string.m_length > 0 && string.luaByte(0) == NUMERAL_MARK) {
                double number = NumberParser.parse(meter, Strings.toJava(string.substring(1, string.m_length)));
                function.k[i] = Double.isNaN(number) ? string : LuaValue.valueOf(number);
            }
        }
        for (int i = 0; i < function.p.length; i++) {
            function.p[i] = finish(function.p[i]);
        }
        return new Code(function);
    }
}
