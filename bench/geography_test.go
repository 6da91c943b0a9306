package bench_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/memory"
	"github.com/gias-register/gias/test/apptest"
)

const (
	directorySize = 2_700_000

	directoryHeader = "pcd7,pcd8,pcds,dointr,doterm,cty25cd,ced25cd,lad25cd,wd25cd,parncp25cd,usrtypind,east1m,north1m,gridind," +
		"hlth19cd,nhser24cd,ctry25cd,rgn25cd,ssr95cd,pcon24cd,eer20cd,educ23cd,ttwa15cd,pco19cd,itl25cd,wdstl05cd,oa01cd,wdcas03cd," +
		"npark16cd,lsoa01cd,msoa01cd,ruc01ind,oac01ind,oa11cd,lsoa11cd,msoa11cd,wz11cd,sicbl24cd,bua24cd,ruc11ind,oac11ind,lat,long," +
		"lep21cd1,lep21cd2,pfa23cd,imd20ind,cal24cd,icb23cd,oa21cd,lsoa21cd,msoa21cd,ruc21ind"
	// directoryRow is as wide as a real one. Its arguments are the postcode, five areas and four coordinates.
	directoryRow = `"%[1]s","%[1]s","%[1]s","199002","","E99999999","E99999999","E06%06[2]d","E05%06[3]d","E04000001","0","%[7]d","%07[8]d","1",` +
		`"E18000001","E40000001","E92000001","E12000001","2","E14%06[4]d","E15000001","E24000001","E30000001","E16000001","E06000001","00ZZAA","E00000001","00ZZAA",` +
		`"E65000001","E01000001","E02000001","5","2B1","E00000001","E01000001","E02000001","E33000001","E38000001","E63000001","C1","5B2",%.6[9]f,%.6[10]f,` +
		`"E37000001","","E23000001",12345,"E56000001","E54000001","E00000001","E01%06[5]d","E02%06[6]d","UN1"` + "\n"
)

// areaCounts are the numbers of districts, wards, constituencies, LSOAs and MSOAs.
var areaCounts = [...]int{360, 8400, 650, 43_900, 8600}

// BenchmarkGeography loads a directory of the real size and width with the real command, from staging to commit,
// beside a COPY of the same file into a table with no index.
func BenchmarkGeography(b *testing.B) {
	dir := b.TempDir()
	program := filepath.Join(dir, "gias")
	built, err := exec.Command("go", "build", "-o", program, "..").CombinedOutput()
	require.NoError(b, err, string(built))
	size := int(directorySize * min(registerSource(b).Scale, 1))
	directory := writeDirectory(b, dir, size)
	node := apptest.Start(b)
	loaded := node.Command("job", "run", "areas", apptest.File(b, "lists.csv", inventedAreaLists()), "--wait")
	require.Zero(b, loaded.Status, loaded.Stderr)

	load := func(want string) (seconds, megabytes float64) {
		command := exec.Command(program, "--database-url", node.Config.DatabaseURL, "job", "run", "geography", directory, "--wait")
		began := time.Now()
		output, megabytes, err := memory.Run(command)
		require.NoError(b, err, output)
		require.Regexp(b, want, output)
		return time.Since(began).Seconds(), megabytes
	}
	for b.Loop() {
		_, err := node.Pool.Exec(b.Context(), "truncate postcodes")
		require.NoError(b, err)
		baseline := copyDirectory(b, node, directory).Seconds()
		first, peak := load(fmt.Sprintf(`(?s)postcodesAdded +%d.*unknownCodes +0`, size))
		again, _ := load(`postcodesAdded +0\npostcodesChanged +0`)

		b.ReportMetric(baseline, "copy-s")
		b.ReportMetric(first/baseline, "load/copy")
		b.ReportMetric(again/baseline, "reload/copy")
		b.ReportMetric(peak, "peak-MB")
	}
}

func inventedAreaLists() string {
	var lists strings.Builder
	lists.WriteString("LAD25CD,LAD25NM,WD25CD,WD25NM,PCON24CD,PCON24NM,LSOA21CD,LSOA21NM,MSOA21CD,MSOA21NM,RUC21CD,RUC21NM\n")
	for i := range areaCounts[3] {
		for kind, series := range []string{"E06", "E05", "E14", "E01", "E02"} {
			fmt.Fprintf(&lists, "%s%06d,Area %[2]d,", series, i%areaCounts[kind])
		}
		lists.WriteString("UN1,Urban\n")
	}
	return lists.String()
}

func writeDirectory(b *testing.B, dir string, size int) string {
	b.Helper()
	file, err := os.Create(filepath.Join(dir, "ONSPD.csv"))
	require.NoError(b, err)
	out := bufio.NewWriterSize(file, 1<<20)
	_, _ = fmt.Fprintln(out, directoryHeader) // Flush reports any failure.
	for i := range size {
		// As in the real one, a sector has some 220 postcodes, and neighbours share their areas.
		unit, sector, district, area := i%220, i/220%5, i/1100%20+1, i/22_000
		postcode := fmt.Sprintf("%c%c%d %d%c%c", 'A'+area/26, 'A'+area%26, district, sector, 'A'+unit/20, 'A'+unit%20)
		in := func(kind int) int { return i * areaCounts[kind] / directorySize }
		_, _ = fmt.Fprintf(out, directoryRow, postcode, in(0), in(1), in(2), in(3), in(4),
			100_000+i%500_000, 10_000+i/5, 50+float64(i)/1e6, -float64(i%400_000)/1e5)
	}
	require.NoError(b, out.Flush())
	require.NoError(b, file.Close())
	return file.Name()
}

func copyDirectory(b *testing.B, node *apptest.Node, path string) time.Duration {
	b.Helper()
	conn, err := node.Pool.Acquire(b.Context())
	require.NoError(b, err)
	defer conn.Release()
	_, err = conn.Exec(b.Context(), `create table plain ("`+strings.ReplaceAll(directoryHeader, ",", `" text, "`)+`" text)`)
	require.NoError(b, err)
	file, err := os.Open(path)
	require.NoError(b, err)
	defer file.Close()

	began := time.Now()
	_, err = conn.Conn().PgConn().CopyFrom(b.Context(), file, "copy plain from stdin (format csv, header)")
	took := time.Since(began)
	require.NoError(b, err)
	_, err = conn.Exec(b.Context(), "drop table plain")
	require.NoError(b, err)
	return took
}
