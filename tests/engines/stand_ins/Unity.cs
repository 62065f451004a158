// As much of Unity as the companion uses, and a scene that prints what it sets over three frames.
// The sprite covers (100, 50) to (196, 114) on the screen. Its own units are pixels, about its middle.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine {
    public class Object {
        public static implicit operator bool(Object it) => it != null;
        public static void Destroy(Object it) {}
    }
    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }
    public struct Vector3 {
        public float x, y, z;
        public static implicit operator Vector2(Vector3 it) => new Vector2(it.x, it.y);
    }
    public struct Vector4 {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }
    public struct Rect { public float x, y, width, height; }
    public struct Bounds { public Vector3 min, size; }
    public struct Ray {
        public Vector3 origin;
        public Vector3 GetPoint(float distance) => origin;
    }
    public struct Plane {
        public Plane(Vector3 normal, Vector3 point) {}
        public bool Raycast(Ray ray, out float distance) => (distance = 1) > 0;
    }
    public class Transform : Object {
        public Vector3 forward, position = new Vector3 { x = 148, y = 82 };
        public Vector3 InverseTransformPoint(Vector3 it) => new Vector3 { x = it.x - position.x, y = it.y - position.y };
    }
    public class RectTransform : Transform { public Rect rect = new Rect { x = -48, y = -32, width = 96, height = 64 }; }
    public static class RectTransformUtility {
        public static bool ScreenPointToLocalPointInRectangle(RectTransform it, Vector2 at, Camera eye, out Vector2 local) {
            local = it.InverseTransformPoint(new Vector3 { x = at.x, y = at.y });
            return true;
        }
    }
    public class Camera : Object {
        public static Camera main = new Camera();
        public Ray ScreenPointToRay(Vector2 at) => new Ray { origin = new Vector3 { x = at.x, y = at.y } };
    }
    public enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }
    public class Canvas : Object { public RenderMode renderMode; public Camera worldCamera; }
    public class Material : Object {
        public static Material shared = new Material(null);
        public Material(Material source) {}
        public void SetVector(string name, Vector4 it) {
            if (this == shared) throw new Exception("Every object that has this material would change.");
            Console.WriteLine(FormattableString.Invariant($"{name} {it.x:R} {it.y:R} {it.z:R} {it.w:R}"));
        }
        public void SetFloat(string name, float it) => Console.WriteLine(FormattableString.Invariant($"{name} {it}"));
        public void SetVectorArray(string name, Vector4[] all) =>
            Console.WriteLine(name + string.Concat(all.Select(it => FormattableString.Invariant($" {it.x} {it.y} {it.z} {it.w}"))));
    }
    public class Sprite : Object {
        public Bounds bounds = new Bounds { min = new Vector3 { x = -48, y = -32 }, size = new Vector3 { x = 96, y = 64 } };
    }
    public class SpriteRenderer : Object {
        public Sprite sprite = new Sprite();
        public bool flipX, flipY;
        public Material material = new Material(Material.shared);
    }
    public class MonoBehaviour : Object {
        public static Object beside;
        public Transform transform = new Transform();
        public T GetComponent<T>() where T : class => beside as T;
        public bool TryGetComponent<T>(out T found) where T : class => (found = beside as T) != null;
    }
    public static class Time { public static double timeSinceLevelLoadAsDouble; }
    public static class Input {
        public static Vector3 mousePosition;
        public static bool isHeld;
        public static bool GetMouseButton(int button) => isHeld && button == 0;
    }
    namespace Sprites {
        public static class DataUtility {
            public static Vector4 GetOuterUV(Sprite sprite) => new Vector4(0.25f, 0.125f, 0.5f, 0.375f);
        }
    }
    namespace UI {
        public class Image : Object {
            public Material material = Material.shared;
            public Material materialForRendering => material;
            public Sprite overrideSprite = new Sprite();
            public Canvas canvas = new Canvas();
            public RectTransform rectTransform = new RectTransform();
        }
    }
    namespace InputSystem {
        public class Pointer {
            public static Pointer current = new Pointer();
            public Pointer position => this;
            public Pointer press => this;
            public bool isPressed => Input.isHeld;
            public Vector2 ReadValue() => Input.mousePosition;
        }
    }
}

static class Scene {
    static void Main(string[] words) {
        MonoBehaviour.beside = words[1] == "Image" ? (UnityEngine.Object)new UnityEngine.UI.Image() : new SpriteRenderer();
        object driver = Activator.CreateInstance(Type.GetType(words[0]));
        Action<string> send = name => driver.GetType().GetMethod(name, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(driver, null);
        send("Awake");
        // The time of the click, the last time, and then any points for the list called places.
        double[] given = words.Skip(2).Select(it => double.Parse(it, CultureInfo.InvariantCulture)).ToArray();
        var places = Enumerable.Range(1, given.Length / 2 - 1).Select(at => new Vector2((float)given[2 * at], (float)given[2 * at + 1]));
        driver.GetType().GetMethod("SetList", new[] { typeof(string), typeof(IEnumerable<Vector2>) })?.Invoke(driver, new object[] { "places", places });
        // The seconds, the pointer and the button of each frame: those of a job, after its click.
        foreach (var frame in new[] { new[] { 0.1, 0, 0, 0 }, new[] { given[0], -0.2, 0.4, 1 }, new[] { given[1], 0.3, 0.2, 1 } }) {
            Time.timeSinceLevelLoadAsDouble = frame[0];
            Input.mousePosition = new Vector3 { x = 148 + 32 * (float)frame[1], y = 82 + 32 * (float)frame[2] };
            Input.isHeld = frame[3] > 0;
            send("LateUpdate");
        }
    }
}
