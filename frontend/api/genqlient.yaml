# An age of 0 must be sent, so every operation that can reach EstablishmentFilter makes it a pointer. genqlient
# takes a type's form from whichever it meets first, in no fixed order.
schema: ../../schema/*.graphqls
operations: operations/*.graphql
generated: operations_gen.go
package: api
bindings:
  Date: { type: github.com/gias-register/gias/internal/register.Date }
  Upload: { type: github.com/gias-register/gias/frontend/api.Upload }
  DateTime: { type: time.Time }
  JSON: { type: encoding/json.RawMessage }
  __TypeKind: { type: string }
  Code: { type: github.com/gias-register/gias/frontend/api.Code }
  UserError:
    type: github.com/gias-register/gias/frontend/api.UserError
    expect_exact_fields: "{ code field message }"
  ExpectedValueInput: { type: "*github.com/gias-register/gias/frontend/api.Expected" }
  IntRange: { type: github.com/gias-register/gias/frontend/api.IntRange }
  PageInfo:
    type: github.com/gias-register/gias/frontend/api.PageInfo
    expect_exact_fields: "{ hasNextPage endCursor }"
  MatchInput: { type: github.com/gias-register/gias/internal/files/listing.Description }
  GroupMatchInput: { type: github.com/gias-register/gias/internal/files/listing.Description }
  EstablishmentMatch: { type: github.com/gias-register/gias/frontend/api.Match }
  GroupMatch: { type: github.com/gias-register/gias/frontend/api.Match }
