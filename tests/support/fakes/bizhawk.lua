-- The part of BizHawk's Lua interface that the connector uses, over memories kept in files.
-- Arguments: the script, the folder of the memories, the system, then each domain as NAME=file.

local script, folder, system = arg[1], arg[2], arg[3]
local files, names = {}, {}
for i = 4, #arg do
  local name, file = arg[i]:match("(.*)=(.*)")
  files[name] = assert(io.open(folder .. "/" .. file, "r+b"))
  files[name]:setvbuf("no")
  names[i - 4] = name
end

local function domain(name, offset)
  local file = files[name] or files[names[0]]
  file:seek("set", offset)
  return file
end

memory = {
  getmemorydomainlist = function() return names end,
  getmemorydomainsize = function(name) return domain(name, 0):seek("end") end,
  read_bytes_as_array = function(offset, size, name) return { domain(name, offset):read(size):byte(1, -1) } end,
  write_u8 = function(offset, value, name) domain(name, offset):write(string.char(value)) end,
}
gameinfo = { getromhash = function() return domain(names[1], 0):read(64) end }
client = { getversion = function() return "2.10" end }
emu = {
  getsystemid = function() return system end,
  -- The test writes one byte for each frame, and hears of its end.
  yield = function()
    print("frame")
    io.flush()
    if not io.read(1) then os.exit() end
  end,
}
dofile(script)
