package orbfall.core.lua;

import java.util.List;
import orbfall.core.json.Json;

/** Scripts that the JVM's tests and a browser's both run. */
public final class LuaSamples {
    /** A script, and what it prints, or the words of its error. */
    public record Sample(String source, String outcome) {}

    /** Each prints what Lua 5.2.4 does, where that is defined. */
    public static final List<Sample> LANGUAGE = parse("""
        print(2^10, 2^0.5, 2^-1, 10^15, (-8)^3, 0^0, 1.1^2.5) => 1024 1.4142135623731 0.5 1e+15 -512 1 1.2690587062859
        print(5 % 3, -5 % 3, 5 % -3, 5.5 % 2, -0.25 % 1, 2^53 % 7) => 2 1 -1 1.5 0.75 4
        print(2147483647 + 1, -2147483648 - 1, 65536 * 65536, -2147483648 % -1, -(-2147483648)) => 2147483648 -2147483649 4294967296 0 2147483648
        print(1 / 3, 1e100, 1e-7, 123456789012345678, 0.1 + 0.2, 1 / 0, -1 / 0, 5e-324) => 0.33333333333333 1e+100 1e-07 1.2345678901235e+17 0.3 inf -inf 4.9406564584125e-324
        local zero = 0 print(1 % zero ~= 1 % zero, zero / zero == zero / zero, zero / zero / zero < 0) => true false false
        print(0x10, 0xA.8p1, 3e2, .5, '10' + 5, '0x1F' * 1, 1 .. 2) => 16 21 300 0.5 15 31 12
        print(tonumber('  12  '), tonumber('1e'), tonumber('z', 36), tonumber('101', 2), tonumber('')) => 12 nil 35 5 nil
        print(('%5.2f|%-5d|%05d|%x|%e|%g|%s|%%'):format(math.pi, 42, -42, 255, 12345.678, 1e20, true)) =>  3.14|42   |-0042|ff|1.234568e+04|1e+20|true|%
        print(('%.0f %.0f %.1f %.17g %q'):format(0.5, 1.5, 0.25, 0.1, 'a"b')) => 0 2 0.2 0.10000000000000001 "a\\"b"
        print(math.sin(1), math.cos(100), math.tan(0.5), math.atan2(1, -1), math.asin(0.5)) => 0.8414709848079 0.86231887228768 0.54630248984379 2.3561944901923 0.5235987755983
        print(math.exp(1), math.log(10), math.log(8, 2), math.sqrt(2), math.fmod(-7, 3), math.modf(3.75)) => 2.718281828459 2.302585092994 3 1.4142135623731 -1 3 0.75
        print(math.floor(-0.5), math.ceil(1e15 + 0.5), math.max(1, 3, 2), math.min(4, -1), math.deg(math.pi)) => -1 1e+15 3 -1 180
        local keys = {} for key in pairs({10, 20, z = 1, a = 2, [1.5] = 3, [true] = 4}) do keys[#keys + 1] = tostring(key) end print(table.concat(keys, ',')) => 1,2,z,a,1.5,true
        local t = {a = 1, b = 2, 3, 4} for key in pairs(t) do t[key] = nil end print(next(t)) => nil
        local t = {5, 2, 4} table.insert(t, 1, 9) table.remove(t, 2) table.sort(t, function(a, b) return a > b end) print(table.unpack(t)) => 9 4 2
        print(select('#', 1, nil, nil), select(-1, 'a', 'b'), table.pack(1, nil).n, #'héllo') => 3 b 2 6
        print(('hello world'):find('o w'), ('k=v'):match('(%w+)=(%w+)')) => 5 k v
        print(('a,b;c'):gsub('%p', {[','] = '+'})) => a+b;c 2
        local out = '' for word in ('f(a(b)) THE (x)'):gmatch('%b()') do out = out .. word end print(out, ('THE end'):find('%f[%l]%a+')) => (a(b))(x) 5 7
        print(('abc'):rep(2, '-'), ('abc'):sub(-2), ('abc'):upper(), ('abc'):reverse(), ('A'):byte(), string.char(104, 105), 'é日本') => abc-abc bc ABC cba 65 hi é日本
        local V = {} V.__index = V V.__add = function(a, b) return setmetatable({x = a.x + b.x}, V) end V.__tostring = function(v) return 'v' .. v.x end local v = setmetatable({x = 1}, V) print(v + v) => v2
        local counters = {} for i = 1, 3 do counters[i] = function() i = i + 1 return i end end print(counters[1](), counters[1](), counters[3]()) => 2 3 4
        for i = 1, 3 do if i == 2 then goto skip end if i == 3 then print(i) end ::skip:: end => 3
        local n = 0 for i = 1, 0, -0.25 do n = n + 1 end repeat local m = n n = n - 1 until m < 3 print(n) => 1
        local function down(n) if n == 0 then return 'end' end return down(n - 1) end print(down(5000)) => end
        print(pcall(error, {}) == false, select(2, pcall(error, 'plain', 0)), select(2, xpcall(error, function(e) return e + 1 end, 1))) => true plain 2
        print('a' < 'b', 'a' < 'B', '' < 'a', 1 == 1.0, '1' == 1, nil or false, 0 and 'yes') => true false true true false false yes
        """);

    /** Each would take all the time or all the memory that there is. */
    public static final List<Sample> RUNAWAYS = parse("""
        while true do end => limit of 500000 steps
        ::again:: goto again => limit of 500000 steps
        for i = 1, math.huge do end => limit of 500000 steps
        local function f() return f() end f() => limit of 500000 steps
        local function f() f() end f() => limit of 200 calls
        local t = setmetatable({}, {__index = function(t, key) return t[key + 1] end}) return t[1] => limit of 200 calls
        local t = {} setmetatable(t, {__tostring = tostring}) print(t) => limit of 200 calls
        local function f() return (('x'):gsub('.', f)) end f() => limit of 200 calls
        local function f() table.sort({1, 2}, f) end f() => limit of 200 calls
        while true do pcall(function() while true do end end) end => limit of 500000 steps
        while true do pcall(error, 'again') end => limit of 500000 steps
        local function f() pcall(f) pcall(f) end f() => limit of 200 calls
        local function f() xpcall(error, f) end f() => limit of 200 calls
        xpcall(function() while true do end end, function() while true do end end) => limit of 500000 steps
        local s = 'x' while true do s = s .. s end => limit of 100000 bytes
        pcall(string.rep, 'x', 1e9) => limit of 100000 bytes
        local s = ('x'):rep(1000) s:gsub('.', s) => limit of 100000 bytes
        local s, t = ('x'):rep(90000), {} while true do t[#t + 1] = s .. #t end => limit of 500000 steps
        local s, t = ('x'):rep(1000), {} for i = 1, 1000 do t[i] = s end table.concat(t) => limit of 100000 bytes
        local t = {} while true do t = {t, t} end => limit of 500000 steps
        local t = {} for i = 1, 1e9 do t[i * 65536.5] = i end => limit of 500000 steps
        local t = {} while true do table.insert(t, 1, 1) end => limit of 500000 steps
        table.unpack({}, 1, 1e8) => limit of 1000 values
        local function f(...) return f(1, ...) end f() => limit of 500000 steps
        local s = ('a'):rep(40) s:find(('a*'):rep(40) .. 'b') => limit of 500000 steps
        local s = ('a'):rep(50000) s:find(('a'):rep(20000) .. 'b', 1, true) => limit of 500000 steps
        while true do local s = ('%.99f'):format(1e308) end => limit of 500000 steps
        while true do local n = tonumber('1e-320') + math.sin(1e308) end => limit of 500000 steps
        local t = {} t[1] = t game.perform({signal = t}) => limit of 8 tables
        while true do game.spawn('coin', {9, 1, 1}) end => limit of 500000 steps
        while true do pcall(game.spawn, 'no such model') end => limit of 500000 steps
        while true do game.entities() end => limit of 500000 steps
        for i = 1, 1e9 do game.vars['v' .. i] = i end => limit of 1000 variables
        for i = 1, 1e9 do game.setFlag('f' .. i) end => limit is 1000 flags
        """);

    /** A fountain of shots, each of which runs a script on every tick. About 360 are in the air at once. */
    public static final String FOUNTAIN = """
        {"format": "orbfall-level", "version": 1, "terrain": ["222", "222", "222"], "start": [1.5, 1, 1.5],
         "lua": {
           "fountain": [
             "self.vars.angle = (self.vars.angle or 0) + 0.37 + game.random() / 10",
             "for arm = 1, 3 do",
             "  local angle = self.vars.angle + arm * math.pi * 2 / 3",
             "  game.spawn('mote', nil, {velocity = {math.cos(angle) * 0.05, 0, math.sin(angle) * 0.05}})",
             "end",
             "game.vars.fired = (game.vars.fired or 0) + 3"],
           "curl": [
             "local c, turn = self.course, args.turn * math.sin(self.age / 20)",
             "self.vars.travelled = (self.vars.travelled or 0) + (c[1]^2 + c[3]^2)^0.5",
             "self.course = {c[1] * math.cos(turn) - c[3] * math.sin(turn), 0, c[1] * math.sin(turn) + c[3] * math.cos(turn)}",
             "game.steer(self.id, self.course)"]},
         "models": {"mote": {"mode": "projectile", "look": "coin", "lifetime": 120,
           "animations": {"idle": {"ticks": 30, "loop": true, "script": [{"call": "curl", "args": {"turn": 0.03}}]}}}},
         "entities": [{"id": "spout", "model": "coin", "at": [1.5, 9, 1.5], "mode": "scenery", "fixed": true,
           "animations": {"idle": {"ticks": 30, "loop": true, "script": [{"call": "fountain"}]}}}]}""";

    private LuaSamples() {}

    /** A level in which the dummy {@code "me"} runs a script called {@code "test"} on each of its ticks. */
    public static String levelRunning(String source) {
        return levelOf(List.of(source));
    }

    /** The same for several scripts, which it runs one after another. */
    public static String levelOf(List<String> sources) {
        Json scripts = Json.object();
        Json calls = Json.list();
        for (int i = 0; i < sources.size(); i++) {
            String name = i == 0 ? "test" : "test" + i;
            scripts.put(name, sources.get(i));
            calls.add(Json.object().put("call", name));
        }
        return """
            {"format": "orbfall-level", "version": 1, "start": [1.5, 1, 1.5], "lua": %s,
             "terrain": ["222222222222", "222222222222", "222222222222"],
             "entities": [{"id": "other", "model": "dummy", "at": [8.5, 1, 1.5]},
               {"id": "me", "model": "dummy", "at": [5.5, 1, 1.5],
                "animations": {"idle": {"ticks": 30, "loop": true, "script": %s}}}]}""".formatted(scripts, calls);
    }

    /** A level that runs each script once, on a tick of its own. */
    public static String levelRunningInTurn(List<String> sources) {
        Json scripts = Json.object();
        Json actions = Json.list();
        for (int i = 0; i < sources.size(); i++) {
            scripts.put("test" + i, sources.get(i));
            actions.add(Json.object().put("call", "test" + i)).add(Json.object().put("wait", 1));
        }
        return """
            {"format": "orbfall-level", "version": 1, "start": [0.5, 1, 0.5], "terrain": ["222"], "lua": %s,
             "triggers": [{"do": %s}]}""".formatted(scripts, actions);
    }

    private static List<Sample> parse(String table) {
        return table.lines()
                .map(line -> line.split(" => ", 2))
                .map(parts -> new Sample(parts[0], parts[1]))
                .toList();
    }
}
