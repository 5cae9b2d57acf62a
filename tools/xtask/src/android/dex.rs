//! The two sides of JNI: the methods in the dex, and the calls in the library's source.

/// A method as `dexdump` lists it.
#[derive(Debug, Default, PartialEq)]
pub struct Method {
    /// Such as `app/gachamate/Game`.
    pub class: String,
    pub name: String,
    pub signature: String,
    access: String,
}

impl Method {
    pub fn is_native(&self) -> bool {
        self.access.contains("NATIVE")
    }

    pub fn is_static(&self) -> bool {
        self.access.contains("STATIC")
    }

    /// The symbol that the VM looks for.
    pub fn symbol(&self) -> String {
        format!("Java/{}/{}", self.class, self.name).replace('_', "_1").replace('/', "_")
    }
}

pub fn methods(dump: &str) -> Vec<Method> {
    let (mut methods, mut class, mut member) = (Vec::new(), "", Method::default());
    for (field, value) in dump.lines().filter_map(|line| line.split_once(':')) {
        let value = value.trim().trim_matches('\'');
        match field.trim() {
            "Class descriptor" => class = value.strip_prefix('L').unwrap_or(value).trim_end_matches(';'),
            "name" => member.name = value.to_owned(),
            "type" => member.signature = value.to_owned(),
            "access" if member.signature.starts_with('(') => {
                methods.push(Method {
                    class: class.to_owned(),
                    access: value.to_owned(),
                    ..std::mem::take(&mut member)
                });
            }
            _ => {}
        }
    }
    methods
}

/// The name and signature in each of miniquad's `call_*_method!` macros.
pub fn calls(rust_source: &str) -> Vec<(&str, &str)> {
    let invocations = rust_source.split("_method!(").skip(1);
    invocations
        .filter_map(|arguments| {
            let mut strings = arguments.split('"').skip(1).step_by(2);
            strings.next().zip(strings.next())
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{calls, methods};

    #[test]
    fn fields_are_told_from_methods_and_underscores_are_escaped() {
        let dump = "  Class descriptor  : 'Lquad_native/QuadNative;'
              name          : 'TOUCH_MOVED'
              type          : 'I'
              access        : 0x0019 (PUBLIC STATIC FINAL)
              name          : 'activityOnPause'
              type          : '()V'
              access        : 0x0109 (PUBLIC STATIC NATIVE)";
        let [method] = &methods(dump)[..] else { panic!("expected one method") };
        assert!(method.is_native());
        assert_eq!(method.symbol(), "Java_quad_1native_QuadNative_activityOnPause");
    }

    #[test]
    fn calls_are_found_across_lines() {
        let source = "call_void_method!(\n env,\n ACTIVITY,\n \"copy\",\n \"([B)V\",\n text);
            call_int_method!(env, activity, \"sampleCount\", \"()I\")";
        assert_eq!(calls(source), [("copy", "([B)V"), ("sampleCount", "()I")]);
    }
}
