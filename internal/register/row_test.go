package register_test

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
)

// someCodes gives every list the codes 1 and 2, with ids that take from one byte to three.
func someCodes() *register.Codes {
	var codes []*register.Code
	for _, list := range register.Lists {
		for _, code := range []string{"1", "2"} {
			codes = append(codes, &register.Code{ID: 1 + len(codes)*len(codes)*3, List: list.Name, Code: code, Name: list.Name + code})
		}
	}
	return new(register.Codes).With(codes...)
}

func someValue(random *rand.Rand, field *register.Field, longest int) string {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	switch field.Type {
	case register.TypeInteger:
		return strconv.Itoa(random.IntN(register.MaxID))
	case register.TypeDecimal:
		return pick("0", "12.5", "100", "0.00001")
	case register.TypeBoolean:
		return pick("true", "false")
	case register.TypeDate:
		return "2024-09-01"
	case register.TypeCode:
		return pick("1", "2", "unlisted")
	case register.TypeCodes:
		return pick("1", "1,2", "unlisted,2", "1,unlisted")
	default:
		return strings.Repeat("x", random.IntN(longest)) + pick("", "", "", "", "é<&\u2028", `"`, `\`, "\t\r\n\x1f")
	}
}

func gqlgenWrites(field *register.Field, text string) string {
	var out bytes.Buffer
	switch {
	case text == "":
		graphql.Null.MarshalGQL(&out)
	case field.Type == register.TypeInteger, field.Type == register.TypeBoolean:
		return text
	case field.Type == register.TypeDecimal:
		n, _ := strconv.ParseFloat(text, 64)
		graphql.MarshalFloat(n).MarshalGQL(&out)
	default:
		graphql.MarshalString(text).MarshalGQL(&out)
	}
	return out.String()
}

func TestARowGivesBackEveryPublicValueAndNoPrivateOne(t *testing.T) {
	t.Parallel()
	random, codes := rand.New(rand.NewPCG(1, 7)), someCodes()
	for _, table := range register.Tables {
		// The lengths cross the bounds at which offsets widen.
		for round := range 120 {
			longest := []int{2, 60, 300, 40_000}[round%4]
			values, public := make(register.Values, len(table.Fields)), make(register.Values, len(table.Fields))
			for _, field := range table.Fields {
				if field.Private {
					values.Set(field, "secret")
				} else if field.IsKey() || random.IntN(3) > 0 {
					values.Set(field, someValue(random, field, longest))
					public.Set(field, values.Get(field))
				}
			}
			row := register.Pack(table, values, codes)
			require.NotContains(t, string(row.Packed()), "secret")
			require.Equal(t, public, row.Values())
			require.Equal(t, table.KeyOf(values), row.Key())
			for _, field := range table.Fields {
				require.Equal(t, public.Get(field) == "", row.IsNull(field))
				if field.List == nil {
					require.Equal(t, gqlgenWrites(field, public.Get(field)), string(row.AppendJSON(nil, field)))
				}
			}
		}
	}
}

func TestARowTakesItsCodesNamesFromWhoeverReadsIt(t *testing.T) {
	t.Parallel()
	codes := someCodes()
	values := register.Groups.NewValues(register.Key{ID: 7})
	values.Set(register.GroupField.County, "2")
	values.Set(register.GroupField.Type, "unlisted")
	group := register.NewGroup(values, codes)

	renamed := *group.Address().County()
	renamed.Name = "Rutland"
	later := register.Group{Row: group.Packed().Row(codes.With(&renamed))}
	require.Equal(t, "Rutland", later.Address().County().Name)
	require.Equal(t, register.Counties.Name+"2", group.Address().County().Name)
	require.Equal(t, "unlisted", later.Type().Name)
	require.Nil(t, later.Address().Country(), "a group's address has no such field")
}

func TestReadingARowAllocatesNothing(t *testing.T) {
	f := &register.EstablishmentField
	values := register.Establishments.NewValues(register.Key{ID: 100000})
	values.Set(f.Name, `The "Grange"`)
	values.Set(f.Phase, "2")
	values.Set(f.SenProvisions, "1,2")
	row, out := register.Pack(register.Establishments, values, someCodes()), make([]byte, 0, 100)
	require.Zero(t, testing.AllocsPerRun(10, func() {
		out = append(row.AppendJSON(out[:row.Int(f.Capacity)], f.Name), row.Text(f.Phase)...)
		for code := range row.Codes(f.SenProvisions) {
			out = append(out, code.Code...)
		}
	}))
	require.Equal(t, `"The \"Grange\""212`, string(out))
}
