//! Gives a name in `openapi.yaml` to a schema that no struct derives. Generated clients name their classes after it.

/// Declares a type that only stands for a schema. The schemas that it refers to are listed in its brackets.
macro_rules! named_schema {
    ($name:ident($($part:ty),*) = $schema:expr) => {
        pub struct $name;

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $schema.into()
            }
        }

        impl utoipa::ToSchema for $name {
            fn schemas(_schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
                $(
                    _schemas.push((<$part>::name().into(), <$part as utoipa::PartialSchema>::schema()));
                    <$part>::schemas(_schemas);
                )*
            }
        }
    };
}

pub(super) use named_schema;
