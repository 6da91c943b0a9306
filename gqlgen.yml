# graph/generate runs gqlgen with these settings.
schema:
  - schema/*.graphqls

exec:
  package: generated
  layout: follow-schema
  dir: graph/generated

model:
  package: model
  filename: graph/model/models_gen.go

# Resolvers are written by hand, so there is no `resolver` section: the compiler names any that are missing.
# A type binds to the one that its @goModel directive gives, or else to a generated one.

models:
  Int:
    model:
      - github.com/gias-register/gias/graph/scalar.Int
      - github.com/99designs/gqlgen/graphql.Int32
      - github.com/99designs/gqlgen/graphql.Int64
  String:
    model:
      - github.com/gias-register/gias/graph/scalar.String
      - github.com/gias-register/gias/graph/scalar.UserGroup
  Date:
    model: github.com/gias-register/gias/graph/scalar.Date
  DateTime:
    model: github.com/gias-register/gias/graph/scalar.Time

directives:
  listSize:
    skip_runtime: true

go_initialisms:
  initialisms: [URN, UID, GID, UKPRN]

omit_complexity: true # The limits package works out costs from the schema.
omit_getters: true
omit_typed_input_unmarshalers: true
omit_root_models: true
omit_resolver_fields: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true
