// Prints a Parquet or XLSX file as JSON rows, the header first. Dates come out as ISO times.
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from 'hyparquet'
import { readSheet } from 'read-excel-file/node'

async function readParquet(path) {
  const file = await asyncBufferFromFile(path)
  const header = parquetSchema(await parquetMetadataAsync(file)).children.map((column) => column.element.name)
  const rows = await parquetReadObjects({ file })
  return [header, ...rows.map((row) => header.map((name) => row[name] ?? null))]
}

const path = process.argv[2]
const rows = await (path.endsWith('.parquet') ? readParquet(path) : readSheet(path))
console.log(JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? Number(value) : value)))
