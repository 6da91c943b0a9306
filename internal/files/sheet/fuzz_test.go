package sheet_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

func FuzzAnyFileGivesRowsOrAClearFault(f *testing.F) {
	for _, seed := range []string{
		"URN,Name\r\n1,\"St \"\"Mary\"\"\"\r\n", "Title\n\nURN;Name\n1;Fiert\xc9", "sep=|\nURN|Name\n1|\"open", "\xff\xfeU\x00R\x00N\x00\t\x00",
		"PK\x03\x04", "\x1f\x8b\x08\x00",
	} {
		f.Add([]byte(seed))
	}
	options := sheet.Options{MaxUnpackedBytes: 1 << 20, IsHeader: func(cells []string) bool { return len(cells) > 1 && cells[0] == "URN" }}

	f.Fuzz(func(t *testing.T, content []byte) {
		file := sheet.File{Name: "any", Data: bytes.NewReader(content), Size: int64(len(content))}
		err := sheet.Read(t.Context(), file, options, func(table *sheet.Table) error {
			line := table.HeaderLine
			for row, err := range table.Rows() {
				if err != nil {
					return err
				}
				require.Greater(t, row.Line, line)
				line = row.Line
			}
			return nil
		})
		if err != nil {
			require.NotEqual(t, fault.Internal, fault.CodeOf(err), err)
		}
	})
}
