package columns_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
)

func TestAModernFileHasTheOfficialColumnsFirstAndACodeForEveryName(t *testing.T) {
	for _, layout := range []*columns.Layout{
		columns.Establishments, columns.StateFunded, columns.Academies, columns.ChildrensCentres, columns.Links, columns.Groups,
		columns.Memberships, columns.AcademyMemberships, columns.TrustHistory, columns.GroupLinks, columns.Governors,
	} {
		modern := layout.ModernColumns()
		headers, names := format.CSV.Headers(modern), format.JSONLines.Headers(modern)
		at := 0
		for _, column := range layout.Columns {
			if column.Field == nil {
				continue
			}
			require.Equal(t, column.Header, headers[at])
			if column.Field.List != nil && column.Shows != columns.Code {
				require.Contains(t, names, strings.TrimSuffix(strings.TrimRight(names[at], "0123456789"), "Name")+"Code")
			}
			at++
		}
		require.Subset(t, columns.AddedHeaders(), headers[at:])
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(headers))), len(headers), "no header repeats")
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names), "no name repeats")
	}
}
