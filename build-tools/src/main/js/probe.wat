;; Uses each WebAssembly feature that the game's module may, so a browser that accepts this can compile that.
(module
  (type $box (struct (field (mut i32))))
  (tag $thrown)
  (memory 0)
  (global (export "mutable") (mut i32) (i32.const 0))
  (func (param $number f64) (param $object anyref) (result i32 externref)
    ;; Older browsers have exception handling, but not this form of it.
    (block $caught
      (try_table (catch $thrown $caught)
        (throw $thrown)))
    (drop (struct.new_default $box))
    (drop (ref.cast (ref $box) (local.get $object)))
    (memory.copy (i32.const 0) (i32.const 0) (i32.const 0))
    (data.drop $bytes)
    (i32.extend8_s (i32.trunc_sat_f64_s (local.get $number)))
    (ref.null extern))
  (data $bytes ""))
