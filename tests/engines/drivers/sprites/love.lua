-- Draws each case with no shader, with the shader alone and through each module, and saves the pictures.
local graphics = love.graphics
local cases = {
  linear = {},
  nearest = {filter = "nearest"},
  nearest_ties = {filter = "nearest", size = {24, 6}},
  mipmaps = {mipmaps = true, size = {7, 9}, angle = 0.3},
  frame = {region = {3, 2, 9, 7}},
  ["repeat"] = {wrap = "repeat", region = {-5, 3, 40, 30}},
  mirror = {wrap = "mirroredrepeat", region = {0, 0, 40, 30}},
  premultiplied = {alpha = "premultiplied"},
}

local function draw(case, shader)
  local art = graphics.newImage("art.png", {mipmaps = case.mipmaps})
  art:setFilter(case.filter or "linear")
  art:setWrap(case.wrap or "clamp")
  local left, top, width, height = unpack(case.region or {0, 0, art:getDimensions()})
  local quad, size = graphics.newQuad(left, top, width, height, art:getDimensions()), case.size or {48, 36}
  graphics.origin()
  graphics.rotate(case.angle or 0)
  graphics.setBlendMode("alpha", case.alpha)
  if shader == "none" or shader == "bare" then
    graphics.setShader(shader == "bare" and graphics.newShader("plain.glsl") or nil)
    graphics.draw(art, quad, 24, 14, 0, size[1] / width, size[2] / height)
    graphics.setShader()
  else
    require(shader).new():draw(24, 14, size[1], size[2], art, quad)
  end
end

function love.run()
  for name, case in pairs(cases) do
    for _, shader in ipairs({"none", "bare", "plain", "moved", "sharp", "always_smooth"}) do
      local canvas = graphics.newCanvas(96, 64)
      graphics.setCanvas(canvas)
      draw(case, shader)
      graphics.setCanvas()
      local file = assert(io.open(("seen/%s %s.png"):format(name, shader), "wb"))
      file:write(canvas:newImageData():encode("png"):getString())
      file:close()
    end
  end
  return function() return 0 end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end
