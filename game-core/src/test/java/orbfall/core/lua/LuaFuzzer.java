package orbfall.core.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes scripts from a seed. In a template, {@code $e} is an expression, {@code $s} a statement, and so on. */
public final class LuaFuzzer {
    private static final int DEEPEST = 4;

    private static final List<String> NUMBERS = choices("""
        0 | 1 | 2 | 3 | (-1) | (-7) | 0.5 | 0.1 | (-2.75) | 10 | 64 | 255 | 1e6 | 1e-9 | 2147483647 | (-2147483648) | 2^53
        1e308 | 5e-324 | math.huge | (0/0) | math.pi | 0x7f | n
        """);

    private static final List<String> TEXTS = choices("""
        '' | 'a' | 'hello world' | '12' | ' 0x1p4 ' | 'k=v, x=(y(z))' | 'é日' | '\\0\\255' | 's' | s | '%' | '%1%0'
        '%a+' | '(.-)%s' | '^(%w*)=()' | '[^%d-f]?' | '%b()' | '%f[%w]' | '(a*)*' | '[' | '.-$' | '(.)%1' | '('
        '%d' | '%5.2f' | '%-8s' | '%g' | '%.3e' | '%x' | '%q' | '%c' | '%+05d' | '%a' | '%.0f'
        """);

    private static final List<String> ATOMS =
            choices("$n | $n | $n | $t | $t | a | b | t | u | f | nil | true | false");

    private static final List<String> EXPRESSIONS = choices("""
        $a | $a | ($x) | ($x) | ($x) | ($e + $e) | ($e % $e) | ($e ^ $e) | (-$e) | ($e .. $e) | ($t .. $x) | ($e == $e)
        ($x < $x) | ($e <= $e) | ($e and $e) | ($e or $e) | (not $e) | (#$e) | {$e, $e} | {$e, k = $e, [$e] = $e}
        t[$e] | u[$e] | ($e)[$e] | f($e, $e) | ($e)($e) | (function(...) $s return $e, ... end)($e)
        tostring($e) | tonumber($e) | tonumber($t, $n) | type($e) | select($n, $e, $e) | pcall(f, $e) | next($e)
        xpcall(error, f, $e) | rawget($e, $e) | rawlen($e) | rawequal($e, $e) | getmetatable($e)
        setmetatable({}, {$m = $e, $m = f}) | string.format($t, $e) | string.format($t, $x) | ($t):find($t, $n)
        ($t):match($t) | ($t):gsub($t, $e) | ($t):gmatch($t)() | ($t):rep($n, $t) | ($t):sub($n, $n) | ($t):byte($n, $n)
        string.char($n) | string.upper($e) | table.concat(t, $t, $n, $n) | table.unpack(t, $n, $n) | table.remove(t, $n)
        table.pack($e, $e).n
        """);

    private static final List<String> ARITHMETIC = choices("""
        $n | $n | ($x + $x) | ($x - $x) | ($x * $x) | ($x / $x) | ($x % $x) | (($x) ^ $x) | (-($x)) | math.sin($x)
        math.cos($x) | math.tan($x) | math.asin($x) | math.acos($x) | math.atan2($x, $x) | math.exp($x) | math.log($x)
        math.log($x, $x) | math.sqrt($x) | math.floor($x) | math.ceil($x) | math.fmod($x, $x) | math.modf($x)
        math.max($x, $x) | math.abs($x) | math.rad($x)
        """);

    private static final List<String> STATEMENTS = choices("""
        print($e) | print($e) | print($e, $e) | print($x) | a = $e | a, b = $e | n = $x | t[$e] = $e | u[$e] = $e
        local a, b = $e, $e | if $e then $s else $s end | for i = $n, $n, $n do $s if i > 5 then break end end
        for i = 1, 3 do $s end | for k, v in pairs($e) do print(k, v) end | for k, v in ipairs(t) do $s end
        while $e do $s break end | repeat $s until n ~= 0 | do goto over $s ::over:: end | error($e) | assert($e, $e)
        f = function(a, ...) $s return $e end | table.insert(t, $n, $e) | table.insert(t, $e) | table.sort(t)
        table.sort(t, f) | setmetatable(u, {$m = $e}) | setmetatable(t, {$m = f}) | rawset($e, $e, $e)
        """);

    private static final List<String> GAME_STATEMENTS = choices("""
        print($w.$f) | $w.$f = $e | $w.$f = {$x, $n, $n} | $w.$f = $k | $w.vars[$t] = $e | game.vars[$t] = $e
        print(game.vars[$e], self.vars[$t]) | for k, v in pairs($w) do print(k, v) end | $w.defense.burn.deathConfig = $k
        game.spawn($k, {$n, $n, $n}, {velocity = {$n, $n, $n}}) | game.spawn($k, nil, {$f = $e}) | game.spawn($k)
        game.damage($w, $n) | game.damage($k, 1, {type = $k, from = $w}) | game.kill($w) | game.kill($k, $k)
        game.revive($w, $n) | game.steer($w, {$n, $n, $n}) | game.setFlag($t, $e) | print(game.flag($t), game.random())
        print(#game.entities($k), math.random($n, $n)) | game.perform({$v = $e}) | game.perform({$v = $k, target = $w})
        game.perform({$v = $n, ['do'] = {{$v = $k}}}) | _G[$k] = $e | setmetatable(_G, {$m = f}) | string.len = f
        setmetatable($w, {$m = f}) | table.insert($w, $e) | _ENV = $e
        """);

    private static final List<String> METAMETHODS = choices(
            "__index | __newindex | __call | __add | __pow | __unm | __concat | __len | __eq | __lt | __le | __tostring");

    private static final List<String> ENTITIES =
            choices("self | self | game.entity('other') | game.players()[1] | game.entity(game.spawn('bat'))");

    private static final List<String> FIELDS = choices("""
        id | model | at | course | velocity | facing | health | fullHealth | age | ai | animation | frame | parent
        trigger | deathState | deathConfig | defense | vars | lifetime | size
        """);

    private static final List<String> KEYWORDS = choices("""
        'coin' | 'bat' | 'bomb' | 'pot' | 'me' | 'player' | '@parent' | '@player' | 'burn' | 'corpse' | 'idle' | 'test'
        'remove_corpse_ground' | 'homing' | 'script_killentity_user_1' | 'game' | 'self'
        """);

    private static final List<String> VERBS = choices("""
        spawn | damage | kill | set | say | talk | sound | signal | call | wait | ['repeat'] | each | shake | play
        become | face | move | addVar | pay | hold | banner | give | addHazard | terrain
        """);

    private static final List<String> JUNK = choices("""
        end | ( | ) | [[ | ]] | --[[ | ' | " | \\ | ... | .. | , | = | goto x | ::x:: | break | return | local | 1e | 0x
        function | { | } | \\u | '\\300' | '\\x' | != | é | until | # | .
        """);

    private static final String PRELUDE = """
        local a, b, n, s, t, u = 1, 'b', 2, 'some text', {3, 1, 2}, {k = 1}
        local function f(x, y) return y, x end
        """;

    private final Random random;
    private final boolean usesGame;

    public LuaFuzzer(int seed, boolean usesGame) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.usesGame = usesGame;
    }

    /** Most of its statements fail, so each has a {@code pcall} of its own. */
    public String script() {
        StringBuilder script = new StringBuilder(PRELUDE);
        for (int i = 0; i < 12; i++) {
            script.append("print(pcall(function() ").append(expand("$s", 0)).append(" end))\n");
        }
        return script.append(expand("$s", 0)).toString();
    }

    /** A script with a few of its words cut, doubled or replaced. */
    public String brokenScript() {
        List<String> words = new ArrayList<>(List.of(script().split(" ", -1)));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(words.size());
            switch (random.nextInt(4)) {
                case 0 -> words.set(at, "");
                case 1 -> words.set(at, (words.get(at) + " ").repeat(1 << random.nextInt(10)));
                case 2 -> words.add(at, (pick(JUNK) + " ").repeat(1 << random.nextInt(10)));
                default -> words.set(at, pick(JUNK));
            }
        }
        return String.join(" ", words);
    }

    private String expand(String template, int depth) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = template.indexOf('$'); at >= 0; at = template.indexOf('$', from)) {
            List<String> choices = choicesFor(template.charAt(at + 1), depth);
            text.append(template, from, at).append(choices == null ? "$'" : expand(pick(choices), depth + 1));
            from = at + 2;
        }
        return text.append(template.substring(from)).toString();
    }

    /** Null for the dollar that ends a pattern. */
    private List<String> choicesFor(char kind, int depth) {
        boolean isDeep = depth >= DEEPEST;
        return switch (kind) {
            case 's' -> isDeep ? List.of("print($a)") : usesGame && random.nextBoolean() ? GAME_STATEMENTS : STATEMENTS;
            case 'e' -> isDeep ? ATOMS : EXPRESSIONS;
            case 'x' -> isDeep ? NUMBERS : ARITHMETIC;
            case 'a' -> ATOMS;
            case 'n' -> NUMBERS;
            case 't' -> TEXTS;
            case 'm' -> METAMETHODS;
            case 'w' -> ENTITIES;
            case 'f' -> FIELDS;
            case 'k' -> KEYWORDS;
            case 'v' -> VERBS;
            default -> null;
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> choices(String table) {
        return List.of(table.strip().split(" \\| |\n", -1));
    }
}
