//! Declares what sits on a prefab, with all that the engine and its inspector ask of it.

/// A script. Its `pub` fields are the designer's, and `= value` is what one has until it is set,
/// in place of zero or empty. Those in `unsaved` belong to play: no file or inspector has them.
macro_rules! script {
    (
        $(#[$($about:tt)*])*
        $visibility:vis struct $name:ident {
            $($(#[$($about_field:tt)*])* pub $field:ident: $kind:ty $(= $usual:expr)?,)*
            $(unsaved {
                $($(#[$($about_state:tt)*])* $reach:vis $state:ident: $state_kind:ty),+ $(,)?
            })?
        }
    ) => {
        #[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
        #[visit(optional)]
        $(#[$($about)*])*
        $visibility struct $name {
            $($(#[$($about_field)*])* pub $field: $kind,)*
            $($(
                $(#[$($about_state)*])*
                #[visit(skip)]
                #[reflect(hidden)]
                $reach $state: $state_kind,
            )+)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($field: None$(.or(Some($usual.into())))?.unwrap_or_default(),)*
                    $($($state: Default::default(),)+)?
                }
            }
        }
    };
}

/// An enum that the inspector shows as a list. A file holds a variant's place, so add at the end.
macro_rules! choice {
    ($($declaration:tt)*) => {
        #[derive(Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames)]
        #[derive(Default, Debug, Clone, Copy, PartialEq, Eq)]
        $($declaration)*
    };
}

/// Whether a script or a node is of one of these types.
macro_rules! is_any {
    ($it:expr, $($kind:ty),+) => { ($($it.cast::<$kind>().is_some())||+) };
}

pub(crate) use {choice, is_any, script};
